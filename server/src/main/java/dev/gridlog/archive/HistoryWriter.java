package dev.gridlog.archive;

import dev.gridlog.state.Games;
import dev.gridlog.text.HistoryTable;
import java.util.concurrent.CompletableFuture;

/** Writes a recording from its first event as CSV. For one caller at a time. */
public final class HistoryWriter {
  private final Recording recording;
  private final HistoryTable table;

  public HistoryWriter(Recording recording, Games games) {
    this.recording = recording;
    this.table = new HistoryTable(games);
  }

  /** The next few rows, with their line ends; nothing at the end. */
  public CompletableFuture<String> next() {
    return recording
        .next()
        .thenApplyAsync(
            frames -> table.rowsFor(frames.stream().map(Recording.Frame::line).toList()),
            recording.thread());
  }

  /** Known once the first rows have come. */
  public String game() {
    return table.game();
  }
}
