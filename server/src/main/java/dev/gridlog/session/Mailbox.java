package dev.gridlog.session;

import dev.gridlog.limits.Environment;
import dev.gridlog.session.log.Depth;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Gives one owner turns on a shared pool, one at a time, while it has mail. A turn lasts until
 * {@link #endTurn}, so it can wait for the disk without holding a thread. Thread-safe.
 *
 * <p>The senders bound the queue: a connection has only so many requests unanswered.
 */
final class Mailbox {
  private final Deque<Mail> queue = new ArrayDeque<>();
  private final Environment.Turns pool;
  private final Runnable turn;
  private boolean inTurn;

  /** How much mail has come since the latest turn was begun, counting what it began with. */
  private int recentMail;

  Mailbox(Environment.Turns pool, Runnable turn) {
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

  /** Players who move at once share a turn, and so an append and a write to each socket. */
  private void beginTurn() {
    inTurn = true;
    if (recentMail > 1) {
      pool.executeSoon(turn);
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
