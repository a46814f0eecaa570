package dev.gridlog.load.fault;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.load.generator.EventLoop;
import dev.gridlog.load.generator.RawSocket;
import dev.gridlog.load.rig.ServerProcess;
import dev.gridlog.protocol.Wire;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Clients who ask for too much, from made-up addresses, and the answers that they get. */
final class GreedyClients implements AutoCloseable {
  /** What a connection does once it has sent its first requests. */
  enum Behaviour {
    REPEAT,
    IDLE,
    STALL,
    LEAVE_UNFINISHED
  }

  private static final Pattern REPLY =
      Pattern.compile("\\{\"type\":\"(welcome|ack|state|error\",\"code\":\"(\\w+))");
  private static final int START_OF_MESSAGE = 64;
  private static final int IN_FLIGHT = 4;

  private final EventLoop loop = new EventLoop();
  private final ServerProcess server;
  private final Map<String, Integer> answers = new ConcurrentHashMap<>();
  private final List<CompletableFuture<?>> calls = new ArrayList<>();
  private final int network;

  /** Each group has a {@code network} of its own, so that it starts with a full quota. */
  GreedyClients(ServerProcess server, int network) throws IOException {
    this.server = server;
    this.network = network;
  }

  Map<String, Integer> answers() {
    return new TreeMap<>(answers);
  }

  private String address(int host) {
    return "10.0." + network + "." + host;
  }

  /** Each connection says {@code first}, and then {@code lines} in turn. */
  void connect(int host, int count, Behaviour behaviour, String first, String... lines) {
    for (int i = 0; i < count; i++) {
      new Client(behaviour, first, List.of(lines)).connect(host);
    }
    loop.runFor(Duration.ofMillis(count));
  }

  CompletableFuture<JsonNode> post(int host, String path, byte[] body) {
    CompletableFuture<JsonNode> call =
        ServerProcess.send(
                server
                    .request(path)
                    .header("X-Forwarded-For", address(host))
                    .POST(HttpRequest.BodyPublishers.ofByteArray(body)))
            // A server that refuses a large body may hang up before it has all been sent.
            .handle((answer, hungUp) -> hungUp == null ? answer.body() : "{\"code\":\"hung up\"}")
            .thenApply(
                text -> {
                  JsonNode answer = Wire.decodeObject(text.getBytes(UTF_8));
                  count(answer.path("code").asText("ok"));
                  return answer;
                });
    calls.add(call);
    return call;
  }

  private void count(String answer) {
    answers.merge(answer, 1, Integer::sum);
  }

  void pushUntil(String answer) {
    loop.runUntil("the answer is " + answer, () -> answers.containsKey(answer));
  }

  /** Lets the clients go on for so long, and waits for the answers to their HTTP calls. */
  void pushFor(Duration time) {
    loop.runFor(time);
    loop.runUntil(
        "every call is answered", () -> calls.stream().allMatch(CompletableFuture::isDone));
  }

  @Override
  public void close() throws IOException {
    loop.close();
  }

  private final class Client implements RawSocket.Listener {
    private final Behaviour behaviour;
    private final String first;
    private final List<String> lines;
    private @Nullable RawSocket socket;
    private int sent;

    Client(Behaviour behaviour, String first, List<String> lines) {
      this.behaviour = behaviour;
      this.first = first;
      this.lines = lines;
    }

    void connect(int host) {
      socket =
          new RawSocket(
              loop, server.port(), "/ws", "X-Forwarded-For: " + address(host) + "\r\n", this);
    }

    @Override
    public void onHandshake(int status) {
      RawSocket open = requireNonNull(socket);
      if (status != RawSocket.OPEN) {
        count(Integer.toString(status));
        return;
      }
      open.send(
          behaviour == Behaviour.LEAVE_UNFINISHED ? RawSocket.UNFINISHED_TEXT : RawSocket.TEXT,
          first.getBytes(UTF_8));
      for (int i = 0; i < IN_FLIGHT && behaviour == Behaviour.REPEAT; i++) {
        sendNext();
      }
      if (behaviour == Behaviour.STALL) {
        open.stopReading();
      }
    }

    private void sendNext() {
      requireNonNull(socket).send(lines.get(sent++ % lines.size()));
    }

    @Override
    public void onMessage(byte[] bytes, int from, int to) {
      Matcher reply =
          REPLY.matcher(new String(bytes, from, Math.min(to - from, START_OF_MESSAGE), ISO_8859_1));
      if (reply.lookingAt()) {
        count(requireNonNullElse(reply.group(2), "ok"));
        if (behaviour == Behaviour.REPEAT) {
          sendNext();
        }
      }
    }

    @Override
    public void onDropped() {
      count("dropped");
    }
  }
}
