package dev.gridlog.store;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Timer;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one thread that writes. It commits everything that is waiting in one transaction, so the
 * writes that pile up during one sync share the next. A lone write waits for nobody.
 */
final class GroupCommit implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(GroupCommit.class);

  /** A session has one append waiting at most, so this is reached only when the disk hangs. */
  private static final int MAX_WAITING = 100_000;

  private static final int MAX_WRITES_PER_COMMIT = 1_000;

  private static final long FRESH_NANOS = SECONDS.toNanos(2);

  private static final Timer LATENCY =
      Timer.builder("gridlog.commit.latency")
          .description("One transaction, with its sync")
          .serviceLevelObjectives(
              LongStream.of(1, 2, 5, 10, 25, 100, 1_000)
                  .mapToObj(Duration::ofMillis)
                  .toArray(Duration[]::new))
          .register(Metrics.globalRegistry);
  private static final DistributionSummary BATCH =
      DistributionSummary.builder("gridlog.commit.batch.size")
          .description("The writes that shared one commit")
          .register(Metrics.globalRegistry);
  private static final Counter FAILURES = Metrics.counter("gridlog.commit.failures");

  /** What a kind of database does around each group of writes. */
  interface Bracket {
    /** {@code logs} are those that the group changes. */
    default void begin(Sql sql, List<Log> logs) throws SQLException {}

    default void beforeCommit(Sql sql) throws SQLException {}

    default void afterCommit() {}
  }

  private record Write<T>(@Nullable Log log, Sql.Work<T> work, CompletableFuture<T> result) {
    /** Returns the step that reports the result, to be taken once the commit has succeeded. */
    Runnable perform(Sql sql) throws SQLException {
      T value = work.run(sql);
      return () -> result.complete(value);
    }
  }

  private final BlockingQueue<Write<?>> waiting = new LinkedBlockingQueue<>();
  private final Write<?> last = new Write<>(null, sql -> true, new CompletableFuture<>());
  private final Thread thread = new Thread(this::commitUntilClosed, "store-writer");
  private final Sql sql;
  private final Bracket bracket;
  private boolean closed;
  private volatile boolean failing;
  private volatile long endedNanos = System.nanoTime() - FRESH_NANOS;

  GroupCommit(Sql sql) {
    this(sql, new Bracket() {});
  }

  GroupCommit(Sql sql, Bracket bracket) {
    this.bracket = bracket;
    this.sql = sql;
    thread.start();
  }

  /** For work that changes no existing log. */
  <T> CompletableFuture<T> submit(Sql.Work<T> work) {
    return submit(null, work);
  }

  /** The future completes on the writer's thread, after the sync. */
  synchronized <T> CompletableFuture<T> submit(@Nullable Log log, Sql.Work<T> work) {
    if (closed || waiting.size() >= MAX_WAITING) {
      return CompletableFuture.failedFuture(
          new StoreException(closed ? "the store is closed" : "too many writes are waiting"));
    }
    Write<T> write = new Write<>(log, work, new CompletableFuture<>());
    waiting.add(write);
    return write.result();
  }

  /** Whether the latest commit succeeded, if it is recent enough to speak for the disk. */
  Optional<Boolean> latestOutcome() {
    return System.nanoTime() - endedNanos < FRESH_NANOS ? Optional.of(!failing) : Optional.empty();
  }

  private void commitUntilClosed() {
    try (sql) {
      while (!last.result().isDone()) {
        List<Write<?>> group = new ArrayList<>();
        group.add(waiting.take());
        waiting.drainTo(group, MAX_WRITES_PER_COMMIT - 1);
        commit(group);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void commit(List<Write<?>> group) {
    long began = System.nanoTime();
    List<Runnable> reports = new ArrayList<>(group.size());
    try {
      sql.connection().setAutoCommit(false);
      bracket.begin(sql, group.stream().map(Write::log).filter(Objects::nonNull).toList());
      for (Write<?> write : group) {
        reports.add(write.perform(sql));
      }
      bracket.beforeCommit(sql);
      // This commits. Unlike commit(), it does not begin the next transaction at once.
      sql.connection().setAutoCommit(true);
      sql.release();
    } catch (SQLException | RuntimeException e) {
      fail(group, e);
      return;
    }
    endedNanos = System.nanoTime();
    LATENCY.record(endedNanos - began, NANOSECONDS);
    BATCH.record(group.size());
    if (failing) {
      LOG.info("The database takes writes again");
      failing = false;
    }
    bracket.afterCommit();
    reports.forEach(Runnable::run);
  }

  private void fail(List<Write<?>> group, Exception cause) {
    // The database may or may not have rolled back. A new connection is in a known state.
    sql.close();
    FAILURES.increment();
    endedNanos = System.nanoTime();
    if (!failing) {
      LOG.error("Writing to the database failed, so moves are refused: {}", cause.toString());
      failing = true;
    }
    StoreException failure = new StoreException("a commit failed", cause);
    group.forEach(write -> write.result().completeExceptionally(failure));
  }

  /** Commits what is waiting, then stops. */
  @Override
  public void close() {
    synchronized (this) {
      if (!closed) {
        closed = true;
        waiting.add(last);
      }
    }
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
