package dev.gridlog.session;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;

import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import java.security.SecureRandom;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.random.RandomGenerator;

/**
 * The threads, time and chance that sessions use. Tests put in ones that they control.
 *
 * @param turns runs every session's turns, none of which blocks
 * @param slowWork runs solvers and generators, and may reject work when it has too much
 * @param random is thread-safe, and unguessable outside tests
 * @param sessionMemory holds tables, whether live, idle, replayed or being imported
 * @param trafficMemory holds what is on its way in or out
 */
public record Environment(
    Executor turns,
    Executor slowWork,
    Timer timer,
    InstantSource clock,
    RandomGenerator random,
    Memory sessionMemory,
    Memory trafficMemory) {

  /** Runs a short task later. */
  @FunctionalInterface
  public interface Timer {
    void after(long delayMillis, Runnable task);
  }

  Environment withClock(InstantSource other) {
    return new Environment(turns, slowWork, timer, other, random, sessionMemory, trafficMemory);
  }

  public static Environment real() {
    int cores = Runtime.getRuntime().availableProcessors();
    // Needs no bound of its own: a session has one turn waiting at most.
    Executor turns = pool("session", cores, Integer.MAX_VALUE);
    return new Environment(
        turns,
        pool(
            "slow-work",
            Math.max(Limits.SLOW_THREADS_PER_ADDRESS + 1, cores / 2),
            Limits.SLOW_WORK_WAITING),
        (delay, task) ->
            CompletableFuture.delayedExecutor(delay, MILLISECONDS, turns).execute(task),
        InstantSource.system(),
        new SecureRandom(),
        Memory.percentOfHeap(Limits.HEAP_PERCENT_FOR_SESSIONS),
        Memory.percentOfHeap(Limits.HEAP_PERCENT_FOR_TRAFFIC));
  }

  /** The threads end when idle and never keep the JVM alive, so nothing has to shut them down. */
  private static Executor pool(String name, int threads, int maxWaiting) {
    ThreadPoolExecutor pool =
        new ThreadPoolExecutor(
            threads, threads, 1, MINUTES, new LinkedBlockingQueue<>(maxWaiting), daemons(name));
    pool.allowCoreThreadTimeOut(true);
    return pool;
  }

  static ThreadFactory daemons(String name) {
    return task -> {
      Thread thread = new Thread(task, name);
      thread.setDaemon(true);
      return thread;
    };
  }
}
