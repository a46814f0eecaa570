package dev.gridlog.limits;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/** Keeps one address's tasks to a few of a pool's threads, and queues the rest. Thread-safe. */
final class ThreadShare {
  private final Queue<Runnable> waiting = new ArrayDeque<>(0);
  private int threads;

  /** The task must not throw. Rejects it when the share or the pool is full. */
  synchronized void execute(Runnable task, Executor pool) {
    if (threads < Limits.SLOW_THREADS_PER_ADDRESS) {
      pool.execute(() -> runFrom(task, pool));
      threads++;
    } else if (waiting.size() < Limits.SLOW_WORK_WAITING_PER_ADDRESS) {
      waiting.add(task);
    } else {
      throw new RejectedExecutionException("the share is full");
    }
  }

  /** The next task goes to the back of the pool's queue, so that addresses take turns. */
  private void runFrom(Runnable first, Executor pool) {
    Runnable task = first;
    do {
      task.run();
      task = nextOrLeave();
    } while (task != null && !requeue(task, pool));
  }

  private boolean requeue(Runnable task, Executor pool) {
    try {
      pool.execute(() -> runFrom(task, pool));
      return true;
    } catch (RejectedExecutionException full) {
      return false;
    }
  }

  private synchronized @Nullable Runnable nextOrLeave() {
    if (waiting.isEmpty()) {
      threads--;
    }
    return waiting.poll();
  }
}
