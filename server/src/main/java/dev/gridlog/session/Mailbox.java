package dev.gridlog.session;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.gridlog.limits.Environment;
import dev.gridlog.session.log.Depth;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Gives one owner turns on a shared pool, one at a time, while it has mail. A turn lasts until
 * {@link #endTurn}, so it can wait for the disk without holding a thread. Thread-safe.
 *
 * <p>The senders bound the queue: a connection has only so many requests unanswered.
 */
final class Mailbox {
  private static final long GATHER_NANOS = MILLISECONDS.toNanos(2);

  /** Enough for the turns that have been put off to be in time for a commit. */
  private static final long TURNS_NANOS = MILLISECONDS.toNanos(1);

  private final Deque<Mail> queue = new ArrayDeque<>();
  private final Environment.Turns pool;
  private final Runnable turn;
  private final LongSupplier nanosToNextCommit;
  private boolean inTurn;

  /** How much mail has come since the latest turn was begun, counting what it began with. */
  private int recentMail;

  Mailbox(Environment.Turns pool, LongSupplier nanosToNextCommit, Runnable turn) {
    this.nanosToNextCommit = nanosToNextCommit;
    this.pool = pool;
    this.turn = turn;
  }

  synchronized void post(Mail mail) {
    queue.add(mail);
    if (inTurn) {
      recentMail++;
    } else {
      beginTurn();
    }
  }

  /**
   * Players who move at once share a turn, and so an append and a write to each socket. Turns that
   * would only wait for a commit are taken together just before it, which costs less than each
   * apart.
   */
  private void beginTurn() {
    inTurn = true;
    long spareNanos = nanosToNextCommit.getAsLong() - TURNS_NANOS;
    if (recentMail > 1 || spareNanos > GATHER_NANOS) {
      pool.executeSoon(turn, Math.max(GATHER_NANOS, spareNanos));
    } else {
      pool.execute(turn);
    }
    recentMail = queue.size();
  }

  synchronized boolean isEmpty() {
    return queue.isEmpty();
  }

  synchronized @Nullable Mail pollIf(Predicate<Mail> isReady) {
    return !queue.isEmpty() && isReady.test(queue.element()) ? queue.remove() : null;
  }

  /** Has mail that was taken come first again, in the same order. */
  synchronized void putBack(List<Mail> taken) {
    for (int i = taken.size() - 1; i >= 0; i--) {
      queue.addFirst(taken.get(i));
    }
  }

  /** The earliest seq that any waiting mail resumes from, or else the largest there is. */
  synchronized long oldestSince() {
    return queue.stream().mapToLong(Mail::since).filter(it -> it > 0).min().orElse(Long.MAX_VALUE);
  }

  /** The most of the log's past that any waiting mail needs. */
  synchronized Depth deepest() {
    return queue.stream().map(Mail::depth).max(Comparator.naturalOrder()).orElse(Depth.STATE);
  }

  synchronized void endTurn() {
    inTurn = false;
    if (!queue.isEmpty()) {
      beginTurn();
    }
  }
}
