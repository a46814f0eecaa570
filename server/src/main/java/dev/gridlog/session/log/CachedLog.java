package dev.gridlog.session.log;

import dev.gridlog.codec.LogEntry;
import dev.gridlog.session.fanout.Diff;
import dev.gridlog.session.fanout.RecentDiffs;
import dev.gridlog.state.SessionState;
import java.util.concurrent.Executor;

/** What a session keeps of its log: state, receipts and diffs. It may run ahead of the disk. */
public final class CachedLog {
  private final SnapshotTaker snapshots;
  private final boolean hasAllReceipts;
  private final RecentDiffs recentDiffs = new RecentDiffs();
  private SessionState state;

  /** The seq of the snapshot that it was opened from, or 0. The events up to it were not read. */
  long unread;

  CachedLog(SessionState state, SnapshotTaker snapshots, boolean hasAllReceipts) {
    this.state = state;
    this.snapshots = snapshots;
    this.hasAllReceipts = hasAllReceipts;
  }

  /** Takes in the next event, and returns what it changed for each viewer. */
  public Diff add(LogEntry entry) {
    return add(entry, state.evolve(entry));
  }

  Diff add(LogEntry entry, SessionState next) {
    Diff diff = Diff.of(entry, state.changeTo(next, entry));
    state = next;
    snapshots.add(entry, next);
    recentDiffs.add(diff);
    return diff;
  }

  /** Drops the events after an earlier state, which were never stored. */
  public void rollBackTo(SessionState earlier) {
    state = earlier;
    snapshots.dropAfter(earlier.seq());
    recentDiffs.dropAfter(earlier.seq());
  }

  /** To be called when every event that it has taken in is on disk. */
  @SuppressWarnings("FutureReturnValueIgnored") // A later load makes the ones that are missing.
  public void storeDueSnapshots(Executor encoding) {
    snapshots.storeDue(encoding);
  }

  public boolean holds(Depth depth) {
    return switch (depth) {
      case STATE -> true;
      case RECEIPTS -> hasAllReceipts;
      case HISTORY -> hasAllReceipts && state.hasHistory();
    };
  }

  public SessionState state() {
    return state;
  }

  public Receipts receipts() {
    return snapshots.receipts;
  }

  public RecentDiffs recentDiffs() {
    return recentDiffs;
  }

  public long unread() {
    return unread;
  }
}
