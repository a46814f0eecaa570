package dev.gridlog.state;

import static dev.gridlog.protocol.ErrorCode.SESSION_FULL;

import dev.gridlog.codec.LogEntry;
import dev.gridlog.game.undo.UndoEvent;
import dev.gridlog.limits.Breaches;
import dev.gridlog.limits.Limits;
import dev.gridlog.state.seats.SeatEvent;
import dev.gridlog.store.StoredEvent;

/** How large a log is, and about how much memory its state takes. */
public record LogSize(long events, long logBytes, long heapBytes) {
  // Rounded up from the heap that states of each game were seen to keep.
  static final LogSize EMPTY = new LogSize(0, 0, 6_000);
  private static final int PER_BYTE_OF_FIRST_EVENT = 40;

  /** Longer first events are jigsaws, which take far less for their length. */
  private static final int LONGEST_GRID = 10_000;

  private static final int PER_MOVE = 260;
  private static final int PER_RECEIPT = 60;

  private static final int BYTES_OF_SAVE_HEADER = 1_024;

  /**
   * How many of the events a save or a fork takes, so that it can always be imported. Play stops
   * short of an import's limits, and only the {@code reopened} that ends a copy goes past them.
   * That one is left out, as the next copy gets its own.
   */
  public long eventsToCopy() {
    boolean fits = logBytes + BYTES_OF_SAVE_HEADER <= Limits.SAVE_FILE_BYTES;
    return Math.min(fits ? events : events - 1, Limits.EVENTS);
  }

  LogSize plus(LogEntry entry) {
    StoredEvent stored = entry.stored();
    long length = stored.data().length();
    long kept;
    if (events == 0) {
      kept = Math.min(length, LONGEST_GRID) * PER_BYTE_OF_FIRST_EVENT;
    } else if (entry.event() instanceof SeatEvent.ChatPosted) {
      kept = events < Limits.CHAT_LINES_KEPT ? length * 2 : 0;
    } else {
      kept = PER_MOVE + (entry.event() instanceof UndoEvent ? length * 3 : length / 4);
    }
    return new LogSize(
        events + 1,
        logBytes + stored.bytes(),
        heapBytes + kept + (stored.secrets() == null ? 0 : PER_RECEIPT));
  }

  /** What ends a round may use most of a full log's spare room, and the server the rest. */
  public void requireRoomFor(int more, boolean toEndARound) {
    boolean isFull =
        toEndARound
            ? events >= Limits.EVENTS - Limits.SPARE_EVENTS / 10
                || logBytes >= (Limits.LOG_BYTES + Limits.SAVE_FILE_BYTES) / 2
            : events + more > Limits.EVENTS - Limits.SPARE_EVENTS || logBytes >= Limits.LOG_BYTES;
    if (isFull) {
      throw Breaches.noted(
          "events",
          SESSION_FULL,
          ("this game is full: a log holds %d events or %d MB."
                  + " It can still be watched, saved, and forked from an earlier step")
              .formatted(Limits.EVENTS, Limits.LOG_BYTES / 1_000_000));
    }
  }
}
