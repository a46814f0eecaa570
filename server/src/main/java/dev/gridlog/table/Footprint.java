package dev.gridlog.table;

import static dev.gridlog.protocol.ErrorCode.SESSION_FULL;

import dev.gridlog.game.Event;
import dev.gridlog.game.History;
import dev.gridlog.limits.Breaches;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.StoredEvent;

/** How large a log is, and about how much memory its table takes. */
public final class Footprint {
  // Rounded up from the heap that tables of each game were seen to keep.
  private static final int EMPTY_TABLE = 6_000;
  private static final int PER_BYTE_OF_FIRST_EVENT = 40;

  /** Longer first events are jigsaws, which take far less for their length. */
  private static final int LONGEST_GRID = 10_000;

  private static final int PER_MOVE = 260;
  private static final int PER_RECEIPT = 60;

  private long events;
  private long logBytes;
  private long heapBytes = EMPTY_TABLE;

  void add(StoredEvent stored, Event event) {
    events++;
    logBytes += stored.bytes();
    int length = stored.data().length();
    if (events == 1) {
      heapBytes += (long) Math.min(length, LONGEST_GRID) * PER_BYTE_OF_FIRST_EVENT;
    } else if (event instanceof History.Restoration) {
      heapBytes += PER_MOVE + length * 3L;
    } else if (!(event instanceof SessionEvent.ChatPosted)) {
      heapBytes += PER_MOVE + length / 4;
    } else if (events <= Limits.CHAT_LINES_KEPT) {
      heapBytes += length * 2L;
    }
    heapBytes += stored.secrets() == null ? 0 : PER_RECEIPT;
  }

  long logBytes() {
    return logBytes;
  }

  public long heapBytes() {
    return heapBytes;
  }

  /** Refuses what would add this many events to a full log. */
  public void requireRoomFor(int more) {
    if (events + more > Limits.EVENTS - Limits.SPARE_EVENTS || logBytes >= Limits.LOG_BYTES) {
      throw full();
    }
  }

  /** For what it takes to end a round. The last few events are left for the server's own. */
  public void requireSpareRoom() {
    if (events >= Limits.EVENTS - Limits.SPARE_EVENTS / 10
        || logBytes >= (Limits.LOG_BYTES + Limits.SAVE_FILE_BYTES) / 2) {
      throw full();
    }
  }

  private static Refusal full() {
    return Breaches.noted(
        "events",
        SESSION_FULL,
        ("this game is full: a log holds %d events or %d MB."
                + " It can still be watched, saved, and forked from an earlier step")
            .formatted(Limits.EVENTS, Limits.LOG_BYTES / 1_000_000));
  }
}
