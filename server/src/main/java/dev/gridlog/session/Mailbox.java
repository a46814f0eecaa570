package dev.gridlog.session;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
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

  synchronized @Nullable Mail poll() {
    return queue.poll();
  }

  synchronized void endTurn() {
    inTurn = !queue.isEmpty();
    if (inTurn) {
      pool.execute(turn);
    }
  }
}
