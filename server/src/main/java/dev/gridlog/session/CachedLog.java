package dev.gridlog.session;

import dev.gridlog.codec.LogEntry;
import dev.gridlog.game.PlayerId;
import dev.gridlog.session.fanout.Diff;
import dev.gridlog.session.fanout.RecentDiffs;
import dev.gridlog.state.SessionState;

/** What a session keeps of its log: state, receipts and diffs. It may run ahead of the disk. */
public final class CachedLog {
  private final Receipts receipts;
  private final RecentDiffs recentDiffs = new RecentDiffs();
  private SessionState state;

  CachedLog(SessionState state, Receipts receipts) {
    this.state = state;
    this.receipts = receipts;
  }

  /** Takes in the next event, and returns what it changed for each viewer. */
  Diff add(LogEntry entry) {
    SessionState next = state.evolve(entry);
    Diff diff = Diff.of(entry, state.patchesTo(next, entry, PlayerId.class::isInstance));
    state = next;
    receipts.add(entry);
    recentDiffs.add(diff);
    return diff;
  }

  /** Drops the events after an earlier state, which were never stored. */
  void rollBackTo(SessionState earlier) {
    state = earlier;
    receipts.dropAfter(earlier.seq());
    recentDiffs.dropAfter(earlier.seq());
  }

  SessionState state() {
    return state;
  }

  public Receipts receipts() {
    return receipts;
  }

  public RecentDiffs recentDiffs() {
    return recentDiffs;
  }
}
