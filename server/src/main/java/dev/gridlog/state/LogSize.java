package dev.gridlog.state;

import static dev.gridlog.protocol.ErrorCode.SESSION_FULL;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.codec.LogEntry;
import dev.gridlog.game.undo.ManyWrites;
import dev.gridlog.game.undo.UndoEvent;
import dev.gridlog.limits.LimitReached;
import dev.gridlog.limits.Limits;
import dev.gridlog.state.seats.SeatEvent;

/**
 * How large a log is.
 *
 * @param firstBytes of its first event, which holds the puzzle
 * @param writes what its moves, undos and rewinds have written
 * @param moveBytes of the events that did so
 */
public record LogSize(long events, long logBytes, long firstBytes, long writes, long moveBytes) {
  static final LogSize EMPTY = new LogSize(0, 0, 0, 0, 0);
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

  /** With the room that the largest picture takes in a save, in Base64. */
  LogSize plusPicture() {
    return new LogSize(
        events, logBytes + Limits.PICTURE_BYTES / 3 * 4, firstBytes, writes, moveBytes);
  }

  LogSize plus(LogEntry entry) {
    int bytes = entry.stored().bytes();
    int written =
        entry.event() instanceof UndoEvent undo
            ? undo.parts().size()
            : entry.event() instanceof SeatEvent || events == 0
                ? 0
                : entry.event() instanceof ManyWrites many ? many.writeCount() : 1;
    return new LogSize(
        events + 1,
        logBytes + bytes,
        events == 0 ? bytes : firstBytes,
        writes + written,
        moveBytes + (written > 0 ? bytes : 0));
  }

  /** The memory that a game with this log is charged for: puzzle, state, receipts and history. */
  public long weightBytes(boolean withHistory) {
    return firstBytes * Limits.WEIGHT_PER_BYTE_OF_PUZZLE
        + Math.min(logBytes - moveBytes, Limits.MOST_WEIGHT_OF_STATE)
        + Math.min(moveBytes, Limits.MOST_WEIGHT_OF_MOVES)
        + events * Limits.WEIGHT_PER_EVENT
        + (withHistory ? writes * Limits.WEIGHT_PER_WRITE_IN_HISTORY : 0);
  }

  /** What ends a round may use most of a full log's spare room, and the server the rest. */
  public void requireRoomFor(int more, boolean toEndARound) {
    boolean isFull =
        toEndARound
            ? events >= Limits.EVENTS - Limits.SPARE_EVENTS / 10
                || logBytes >= (Limits.LOG_BYTES + Limits.SAVE_FILE_BYTES) / 2
            : events + more > Limits.EVENTS - Limits.SPARE_EVENTS || logBytes >= Limits.LOG_BYTES;
    if (isFull) {
      throw LimitReached.refusal(
          "events",
          SESSION_FULL,
          phrase(
              "this game is full: a log holds {events} events or {megabytes} MB."
                  + " It can still be watched, saved, and forked from an earlier step",
              Limits.EVENTS,
              Limits.LOG_BYTES / 1_000_000));
    }
  }
}
