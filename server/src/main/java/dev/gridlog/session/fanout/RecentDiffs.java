package dev.gridlog.session.fanout;

import dev.gridlog.limits.Limits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The newest diffs of a session, for viewers who missed them. */
public final class RecentDiffs {
  private final Deque<Diff> diffs = new ArrayDeque<>();
  private long bytes;
  private long heapBytes;

  public void add(Diff diff) {
    diffs.addLast(diff);
    count(diff, 1);
    keep(Limits.RESUMABLE_EVENTS);
  }

  public void keep(int most) {
    while (diffs.size() > most || bytes > Limits.RESUMABLE_BYTES) {
      count(diffs.removeFirst(), -1);
    }
  }

  public void dropAfter(long seq) {
    while (!diffs.isEmpty() && diffs.getLast().seq() > seq) {
      count(diffs.removeLast(), -1);
    }
  }

  private void count(Diff diff, int sign) {
    bytes += (long) sign * diff.bytes();
    heapBytes += sign * diff.heapBytes();
  }

  public int size() {
    return diffs.size();
  }

  public long heapBytes() {
    return heapBytes;
  }

  /** The diffs that lead from {@code since} to {@code head}, if they are all still here. */
  public Optional<List<Diff>> between(long since, long head) {
    long missed = head - since;
    if (missed < 0 || missed > diffs.size()) {
      return Optional.empty();
    }
    return Optional.of(diffs.stream().skip(diffs.size() - missed).toList());
  }
}
