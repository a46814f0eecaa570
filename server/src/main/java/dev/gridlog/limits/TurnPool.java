package dev.gridlog.limits;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/** The sessions' threads. Its queue needs no bound: a session has one turn waiting at most. */
final class TurnPool implements Environment.Turns {
  private final Executor threads;
  private final AtomicInteger unfinished = new AtomicInteger();

  TurnPool(int threads) {
    this.threads = Environment.pool("session", threads, Integer.MAX_VALUE);
  }

  @Override
  public void execute(Runnable task) {
    unfinished.incrementAndGet();
    threads.execute(
        () -> {
          try {
            task.run();
          } finally {
            unfinished.decrementAndGet();
          }
        });
  }

  @Override
  public void executeBrief(Runnable task) {
    if (unfinished.get() == 0 && !Boolean.getBoolean("noinline")) {
      task.run();
    } else {
      execute(task);
    }
  }
}
