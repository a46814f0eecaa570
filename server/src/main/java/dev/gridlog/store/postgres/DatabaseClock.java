package dev.gridlog.store.postgres;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.time.Instant;
import java.time.InstantSource;
import org.jdbi.v3.core.Handle;

/** The database's time, carried on by this machine's stopwatch. Its calendar is never read. */
final class DatabaseClock implements InstantSource {
  private static final String NOW =
      "SELECT (extract(epoch FROM clock_timestamp()) * 1000000)::bigint";
  private static final long SET_EVERY_NANOS = SECONDS.toNanos(3);
  private static final int READINGS = 3;

  private volatile long epochNanosAtZero;
  private long setAtNanos;

  /** The quickest of a few readings counts, as its error is half its round trip at most. */
  void setBy(Handle sql) {
    long quickest = Long.MAX_VALUE;
    long offset = 0;
    for (int i = 0; i < READINGS; i++) {
      long asked = System.nanoTime();
      long micros = sql.select(NOW).mapTo(long.class).one();
      setAtNanos = System.nanoTime();
      if (setAtNanos - asked < quickest) {
        quickest = setAtNanos - asked;
        offset = micros * 1_000 - (asked + quickest / 2);
      }
    }
    epochNanosAtZero = offset;
  }

  boolean isDue() {
    return System.nanoTime() - setAtNanos > SET_EVERY_NANOS;
  }

  @Override
  public Instant instant() {
    return Instant.ofEpochSecond(0, epochNanosAtZero + System.nanoTime());
  }
}
