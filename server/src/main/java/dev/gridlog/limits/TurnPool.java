package dev.gridlog.limits;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/** The sessions' threads. Its queue needs no bound: a session has one turn waiting at most. */
final class TurnPool implements Environment.Turns {

  private final Executor threads;
  private final List<Runnable> putOff = new ArrayList<>();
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

  /** All that are put off share the timer of the first. */
  @Override
  public synchronized void executeSoon(Runnable task, long nanos) {
    putOff.add(task);
    if (putOff.size() == 1) {
      unfinished.incrementAndGet();
      CompletableFuture.delayedExecutor(nanos, NANOSECONDS, Runnable::run)
          .execute(this::executePutOff);
    }
  }

  private synchronized void executePutOff() {
    putOff.forEach(this::execute);
    putOff.clear();
    unfinished.decrementAndGet();
  }

  @Override
  public void executeBrief(Runnable task) {
    if (unfinished.get() == 0) {
      task.run();
    } else {
      execute(task);
    }
  }
}
