package dev.gridlog.limits;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.security.SecureRandom;
import java.time.InstantSource;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.random.RandomGenerator;

/**
 * The threads, time and chance that sessions use. Tests put in ones that they control.
 *
 * @param turns runs every session's turns, none of which blocks
 * @param slowWork runs solvers and generators, and may reject work when it has too much
 * @param random is thread-safe, and unguessable outside tests
 * @param sessionMemory holds states, whether live, idle, replayed or being imported
 * @param trafficMemory holds what is on its way in or out
 */
public record Environment(
    Turns turns,
    Executor slowWork,
    Timer timer,
    InstantSource clock,
    RandomGenerator random,
    Memory sessionMemory,
    Memory trafficMemory) {

  /** The sessions' threads. */
  @FunctionalInterface
  public interface Turns extends Executor {
    /** For a task that takes less time than waking a thread for it: if all sleep, it runs here. */
    default void executeBrief(Runnable task) {
      execute(task);
    }

    /** For a turn that gains by a wait of about so long, and may be put off for it. */
    default void executeSoon(Runnable task, long nanos) {
      execute(task);
    }
  }

  /** Runs a short task later, and returns what cancels it. */
  @FunctionalInterface
  public interface Timer {
    Runnable after(long delayMillis, Runnable task);
  }

  public Environment withClock(InstantSource other) {
    return new Environment(turns, slowWork, timer, other, random, sessionMemory, trafficMemory);
  }

  public static Environment real() {
    int cores = Runtime.getRuntime().availableProcessors();
    Turns turns = new TurnPool(cores);
    return new Environment(
        turns,
        pool(
            "slow-work",
            Math.max(Limits.SLOW_THREADS_PER_ADDRESS + 1, cores / 2),
            Limits.SLOW_WORK_WAITING),
        timerFor(turns),
        InstantSource.system(),
        new SecureRandom(),
        Memory.percentOfHeap(Limits.HEAP_PERCENT_FOR_SESSIONS),
        Memory.percentOfHeap(Limits.HEAP_PERCENT_FOR_TRAFFIC));
  }

  private static Timer timerFor(Executor turns) {
    ScheduledThreadPoolExecutor scheduler = new ScheduledThreadPoolExecutor(1, daemons("timer"));
    scheduler.setRemoveOnCancelPolicy(true);
    return (delay, task) -> {
      Future<?> due = scheduler.schedule(() -> turns.execute(task), delay, MILLISECONDS);
      return () -> due.cancel(false);
    };
  }

  /** The threads end when idle and never keep the JVM alive, so nothing has to shut them down. */
  public static Executor pool(String name, int threads, int maxWaiting) {
    ThreadPoolExecutor pool =
        new ThreadPoolExecutor(
            threads, threads, 1, MINUTES, new LinkedBlockingQueue<>(maxWaiting), daemons(name));
    pool.allowCoreThreadTimeOut(true);
    return pool;
  }

  public static ThreadFactory daemons(String name) {
    return task -> {
      Thread thread = new Thread(task, name);
      thread.setDaemon(true);
      return thread;
    };
  }
}
