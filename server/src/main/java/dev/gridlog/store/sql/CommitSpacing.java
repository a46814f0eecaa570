package dev.gridlog.store.sql;

import static java.util.concurrent.TimeUnit.MICROSECONDS;

/**
 * How far apart commits are kept while several logs are being written. A commit costs as much as
 * several moves, and nobody can see a wait this short. Any thread may ask, and only the writer's
 * tell.
 */
public final class CommitSpacing {
  private static final long LEAST_NANOS = MICROSECONDS.toNanos(1_500);
  private static final int WRITES_WANTED = 4;
  private static final double WEIGHT_OF_LATEST = 0.1;

  private final long mostNanos;
  private long beganNanos = System.nanoTime();
  private volatile long nextNanos = beganNanos;
  private double meanNanosApart;
  private double meanWrites = 1;

  private CommitSpacing(long mostNanos) {
    this.mostNanos = mostNanos;
  }

  public static CommitSpacing fixed() {
    return new CommitSpacing(LEAST_NANOS);
  }

  /** Under light load it waits longer, so that more nodes do not mean many more commits. */
  public static CommitSpacing forSharedDatabase() {
    return new CommitSpacing(MICROSECONDS.toNanos(8_000));
  }

  /** 0 or less if the next commit may begin. */
  long nanosToWait() {
    return nextNanos - System.nanoTime();
  }

  void onCommitBegun(int writes) {
    long now = System.nanoTime();
    meanNanosApart +=
        WEIGHT_OF_LATEST * (Math.min(now - beganNanos, 2 * mostNanos) - meanNanosApart);
    meanWrites += WEIGHT_OF_LATEST * (writes - meanWrites);
    beganNanos = now;
    long wanted = (long) (WRITES_WANTED * meanNanosApart / meanWrites);
    nextNanos = now + Math.max(LEAST_NANOS, Math.min(wanted, mostNanos));
  }
}
