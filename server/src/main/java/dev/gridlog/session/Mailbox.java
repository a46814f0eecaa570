package dev.gridlog.session;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Gives one owner turns on a shared pool, one at a time, while it has mail. A turn lasts until
 * {@link #endTurn}, so it can wait for the disk without holding a thread. Thread-safe.
 *
 * <p>The senders bound the queue: a connection has only so many requests unanswered.
 */
final class Mailbox {
  private final Queue<Mail> queue = new ArrayDeque<>();
  private final Executor pool;
  private final Runnable turn;
  private boolean inTurn;

  Mailbox(Executor pool, Runnable turn) {
    this.pool = pool;
    this.turn = turn;
  }

  synchronized void post(Mail mail) {
    queue.add(mail);
    if (!inTurn) {
      inTurn = true;
      pool.execute(turn);
    }
  }

  /** The first so many in the queue, and the most that any of them needs. */
  record Batch(int size, Mail.Need need) {}

  synchronized Batch peek(int most) {
    Mail.Need need =
        queue.stream()
            .limit(most)
            .map(Mail::need)
            .max(Comparator.naturalOrder())
            .orElse(Mail.Need.NOTHING);
    return new Batch(Math.min(most, queue.size()), need);
  }

  /** The earliest seq that any waiting mail resumes from, or else the largest there is. */
  synchronized long oldestSince() {
    return queue.stream().mapToLong(Mail::since).filter(it -> it > 0).min().orElse(Long.MAX_VALUE);
  }

  synchronized @Nullable Mail poll() {
    return queue.poll();
  }

  synchronized @Nullable Mail pollIf(Predicate<Mail> isReady) {
    return !queue.isEmpty() && isReady.test(queue.element()) ? queue.remove() : null;
  }

  synchronized void endTurn() {
    inTurn = !queue.isEmpty();
    if (inTurn) {
      pool.execute(turn);
    }
  }
}
