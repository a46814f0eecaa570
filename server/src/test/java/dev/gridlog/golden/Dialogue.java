package dev.gridlog.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.golden.Script.Step;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;

/** Plays one scene of a {@link Script} against a server, and notes all that anyone hears. */
final class Dialogue implements AutoCloseable {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final String MARK = "caught_up";

  private final int port;
  private final Path files;
  private final Masks masks;
  private final Map<String, Connection> connections = new LinkedHashMap<>();

  /** The event lines of each file that was sent, by its name. */
  private final Map<String, String> sentSaves = new LinkedHashMap<>();

  /** {@code files} is the folder in which a script's {@code @file} is found. */
  Dialogue(int port, Path files, Masks masks) {
    this.port = port;
    this.files = files;
    this.masks = masks;
  }

  /** Returns the same steps, each with what was heard this time. */
  List<Step> play(List<Step> steps) throws IOException, InterruptedException {
    List<Step> played = new ArrayList<>();
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      List<String> heard = new ArrayList<>(take(step));
      // What a timer or a closing socket brings could fall on either side of a ping.
      if (i + 1 == steps.size() || !steps.get(i + 1).verb().equals("awaits")) {
        heard.addAll(catchUp(step));
      }
      played.add(step.hearing(heard));
    }
    return played;
  }

  private List<String> take(Step step) throws IOException, InterruptedException {
    String text = masks.reveal(step.text());
    switch (step.verb()) {
      case "opens" -> connections.put(step.who(), new Connection(text));
      case ">" -> connections.computeIfAbsent(step.who(), who -> new Connection("")).send(text);
      case "awaits" -> connections.get(step.who()).await(text);
      case "closes" -> connections.remove(step.who()).socket.abort();
      default -> {
        return call(step.who(), step.verb(), text);
      }
    }
    return List.of();
  }

  /** Once the sender has its reply, whatever the step brought the others is ahead of theirs. */
  private List<String> catchUp(Step step) throws InterruptedException {
    Connection sender = connections.get(step.who());
    if (sender != null) {
      sender.catchUp();
    }
    List<String> heard = new ArrayList<>();
    for (Map.Entry<String, Connection> entry : connections.entrySet()) {
      String who = entry.getKey();
      Connection connection = entry.getValue();
      if (!who.equals(step.who())) {
        connection.catchUp();
      }
      for (String frame : connection.heard) {
        boolean isHelp = who.equals(step.who()) && step.text().equals("help");
        String shown =
            !connection.isText
                ? Masks.sorted(frame)
                : isHelp && !frame.isBlank() ? "<help>" : frame;
        heard.addAll(linesOf(who, shown));
      }
      connection.heard.clear();
    }
    return heard;
  }

  private List<String> call(String who, String method, String text)
      throws IOException, InterruptedException {
    String[] parts = text.split(" ", 2);
    String body = parts.length > 1 ? parts[1] : "";
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + parts[0])).timeout(PATIENCE);
    if (body.startsWith("Bearer ")) {
      request.header("Authorization", body);
      body = "";
    } else if (body.startsWith("@")) {
      String save = Files.readString(files.resolve(body.substring(1)));
      sentSaves.put(body, save.substring(save.indexOf('\n') + 1));
      body = save;
    }
    HttpResponse<String> response =
        HTTP.send(
            request
                .method(method, BodyPublishers.ofString(body.replace("<newline>", "\n")))
                .build(),
            BodyHandlers.ofString(UTF_8));
    List<String> lines = new ArrayList<>();
    lines.add(
        (response.statusCode() + " " + response.headers().firstValue("Content-Type").orElse(""))
            .strip());
    if (parts[0].endsWith("/export") && response.statusCode() == 200) {
      // A save is held to its bytes, and so to the order of its fields.
      String save = response.body();
      for (Map.Entry<String, String> sent : sentSaves.entrySet()) {
        save = save.replace(sent.getValue(), "<the events of " + sent.getKey() + ">\n");
      }
      lines.addAll(save.lines().toList());
    } else {
      response.body().lines().map(Masks::sorted).forEach(lines::add);
    }
    return linesOf(who, String.join("\n", lines));
  }

  private List<String> linesOf(String who, String message) {
    List<String> lines = new ArrayList<>();
    for (String line : masks.hide(who, message).split("\n", -1)) {
      lines.add(who + (lines.isEmpty() ? " <" : " |") + (line.isEmpty() ? "" : " " + line));
    }
    return lines;
  }

  @Override
  public void close() {
    connections.values().forEach(connection -> connection.socket.abort());
  }

  private final class Connection implements WebSocket.Listener {
    final List<String> heard = new ArrayList<>();
    final boolean isText;
    final WebSocket socket;
    private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();
    private final StringBuilder partial = new StringBuilder();

    Connection(String query) {
      isText = query.contains("format=text");
      URI address = URI.create("ws://127.0.0.1:" + port + "/ws" + query);
      socket = HTTP.newWebSocketBuilder().connectTimeout(PATIENCE).buildAsync(address, this).join();
    }

    void send(String frame) {
      socket.sendText(frame.replace("<64 KiB>", "x".repeat(64 * 1024)), true).join();
    }

    void await(String text) throws InterruptedException {
      String frame;
      do {
        frame = unread.poll(PATIENCE.toSeconds(), SECONDS);
        assertThat(frame).as("a message with %s, after %s", text, heard).isNotNull();
        heard.add(frame);
      } while (!frame.contains(text));
    }

    /** Reads up to the reply to a ping, which is left out of what was heard. */
    void catchUp() throws InterruptedException {
      if (isText) {
        // A sentence repeats no id, but a refusal quotes the type that it does not know.
        send("ping");
        send(MARK);
      } else {
        send("{\"type\":\"ping\",\"id\":\"" + MARK + "\"}");
      }
      await(MARK);
      heard.subList(heard.size() - (isText ? 2 : 1), heard.size()).clear();
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      partial.append(part);
      if (last) {
        unread.add(partial.toString());
        partial.setLength(0);
      }
      from.request(1);
      return null;
    }
  }
}
