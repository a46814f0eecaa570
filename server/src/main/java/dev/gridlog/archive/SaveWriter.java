package dev.gridlog.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.LogReader;
import dev.gridlog.store.StoredEvent;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Writes save files: a header line, then a line for each event with nothing private in it. */
public final class SaveWriter {
  static final String FORMAT = "gridlog";
  static final int VERSION = 1;

  private record Header(String format, int version, String game, long events) {}

  private final LogReader log;
  private final String game;
  private final long events;
  private boolean begun;

  SaveWriter(LogReader log, String game, long events) {
    this.log = log;
    this.game = game;
    this.events = events;
  }

  public String game() {
    return game;
  }

  /** The next few lines, without their line ends; none at the end. For one caller at a time. */
  public CompletableFuture<List<String>> next() {
    if (begun) {
      return log.next(events).thenApply(page -> page.stream().map(SaveWriter::line).toList());
    }
    begun = true;
    return CompletableFuture.completedFuture(
        List.of(Wire.tree(new Header(FORMAT, VERSION, game, events)).toString()));
  }

  private static String line(StoredEvent event) {
    ObjectNode line = JsonNodeFactory.instance.objectNode();
    line.put("seq", event.seq()).put("at", event.at()).put("type", event.type());
    if (event.player() != null) {
      line.put("by", event.player());
    }
    return Wire.line(line.setAll(Wire.decodeObject(event.data().getBytes(UTF_8))));
  }
}
