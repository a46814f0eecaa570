package dev.gridlog.simulation;

import dev.gridlog.store.EventStore.Append;
import dev.gridlog.store.EventStore.End;

/** Where a log ends, and which node goes next, as the statement in {@code Appends} decides. */
record SessionRow(End end, long waitingSince, long waitingUntil) {

  private static final long WAIT_MILLIS = 1_000;

  boolean accepts(Append append, long now) {
    return isFirstInLine(append, now) && end.equals(append.expected());
  }

  SessionRow after(Append append, long now) {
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
