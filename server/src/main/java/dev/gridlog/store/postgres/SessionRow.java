package dev.gridlog.store.postgres;

import dev.gridlog.store.EventStore.Append;
import dev.gridlog.store.EventStore.End;

/**
 * Where a log ends, and which node goes next. A busy node would win every race against one that
 * must first catch up. So a refused append leaves the time when it was first tried, and for a
 * moment all that began later are refused too.
 */
public record SessionRow(End end, long waitingSince, long waitingUntil) {
  /** Ample to read the tail and decide again, and short enough to wait for a dead node. */
  private static final long WAIT_MILLIS = 1_000;

  public boolean accepts(Append append, long now) {
    return isFirstInLine(append, now) && end.equals(append.expected());
  }

  public SessionRow after(Append append, long now) {
    if (accepts(append, now)) {
      return new SessionRow(new End(append.head(), append.notes()), 0, 0);
    }
    return isFirstInLine(append, now)
        ? new SessionRow(end, append.firstTriedAt(), now + WAIT_MILLIS)
        : this;
  }

  private boolean isFirstInLine(Append append, long now) {
    return now >= waitingUntil || append.firstTriedAt() <= waitingSince;
  }
}
