package dev.gridlog.session;

import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.state.GameType;
import dev.gridlog.state.LogFold;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.StoredEvent;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Builds a {@link CachedLog} as a log's events stream by. It runs some way behind them, so that
 * only the last ones, from which a client may resume, pay for having their diffs made.
 */
final class LogLoader {

  private final LogFold fold;
  private final Receipts receipts = new Receipts();
  private final Deque<StoredEvent> newest = new ArrayDeque<>();
  private final long since;
  private final int spareDiffs;
  private long newestBytes;

  /**
   * Keeps the diffs after {@code since}, unless they are too many to resume from, and {@code
   * spareDiffs} more.
   */
  LogLoader(GameType type, Memory.Share memory, long since, int spareDiffs) {

    this.fold = new LogFold(type, SessionState::fold, memory::require);
    this.since = since;
    this.spareDiffs = spareDiffs;
  }

  void add(StoredEvent event) {
    newest.addLast(event);
    newestBytes += event.data().length();
    long missed = Math.max(0, event.seq() - since);
    long wanted =
        missed > Limits.RESUMABLE_EVENTS
            ? spareDiffs
            : Math.min(missed + spareDiffs, Limits.RESUMABLE_EVENTS);
    // The first event has no diff.
    while (newest.size() > Math.min(wanted, event.seq() - 1)
        || newestBytes > Limits.RESUMABLE_BYTES) {
      newestBytes -= newest.getFirst().data().length();
      receipts.add(fold.add(newest.removeFirst()));
    }
  }

  /** Throws a {@link DamagedLog}, as {@link #add} may. */
  CachedLog finish() {
    CachedLog log = new CachedLog(fold.state(), receipts);
    for (StoredEvent event : newest) {
      // The fold names an event that is damaged.
      log.add(fold.add(event));
    }
    return log;
  }
}
