package dev.gridlog.archive.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.LogReader;
import dev.gridlog.store.StoredEvent;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Writes save files: a header line, then a line for each event with nothing private in it. */
public final class SaveWriter {
  static final String FORMAT = "gridlog";
  static final int VERSION = 1;

  private record Header(
      String format, int version, String game, long events, @Nullable String picture) {}

  private final LogReader log;
  private final String game;
  private final long events;
  private final Executor thread;
  private byte @Nullable [] picture;
  private boolean begun;

  public SaveWriter(
      LogReader log, String game, long events, byte @Nullable [] picture, Executor thread) {
    this.picture = picture;
    this.log = log;
    this.game = game;
    this.events = events;
    this.thread = thread;
  }

  public String game() {
    return game;
  }

  /** The next few lines, without their line ends; none at the end. For one caller at a time. */
  public CompletableFuture<List<String>> next() {
    if (begun) {
      return CompletableFuture.supplyAsync(
          () -> log.nextFew(events).stream().map(SaveWriter::line).toList(), thread);
    }
    begun = true;
    String header = header(game, events, picture);
    // A slow reader would hold it for as long as the log takes.
    picture = null;
    return CompletableFuture.completedFuture(List.of(header));
  }

  static String header(String game, long events, byte @Nullable [] picture) {
    String base64 = picture == null ? null : Base64.getEncoder().encodeToString(picture);
    return Wire.tree(new Header(FORMAT, VERSION, game, events, base64)).toString();
  }

  static String line(StoredEvent event) {
    ObjectNode line = JsonNodeFactory.instance.objectNode();
    line.put("seq", event.seq()).put("at", event.at()).put("type", event.type());
    if (event.player() != null) {
      line.put("by", event.player());
    }
    return Wire.line(line.setAll(Wire.decodeObject(event.data().getBytes(UTF_8))));
  }
}
