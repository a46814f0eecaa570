package dev.gridlog.store.sql;

import static java.util.concurrent.CompletableFuture.failedFuture;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.gridlog.store.StoreException;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Timer;
import java.sql.Connection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one thread that writes. All the waiting writes of a kind share a transaction, so those that
 * pile up during one sync share the next. While several logs are being written, commits are also
 * kept a moment apart; a lone writer waits for nobody. Futures complete on this thread, after the
 * sync.
 */
public final class GroupCommit {
  private static final Logger LOG = LoggerFactory.getLogger(GroupCommit.class);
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

  /** Writes of one kind, which are made together. */
  public interface Kind<W> {
    void write(Handle sql, List<W> writes);
  }

  private record Job<W>(Kind<W> kind, long key, W write, CompletableFuture<W> done) {}

  private static final Kind<Consumer<Handle>> ONE_BY_ONE =
      (sql, writes) -> writes.forEach(write -> write.accept(sql));

  private final BlockingQueue<Job<?>> waiting = new LinkedBlockingQueue<>();
  private final Thread thread = new Thread(this::commitUntilClosed, "store-writer");
  private final Jdbi jdbi;
  private final CommitSpacing spacing;
  private final Consumer<Connection> discard;
  private volatile Consumer<Handle> onBegin = sql -> {};
  private volatile Consumer<Boolean> onEnd = committed -> {};
  private volatile boolean isSpacing;
  private volatile boolean closed;
  private volatile boolean failing;
  private volatile long endedNanos = System.nanoTime() - FRESH_NANOS;

  GroupCommit(Jdbi jdbi, Consumer<Connection> discard, CommitSpacing spacing) {
    this.spacing = spacing;
    this.jdbi = jdbi;
    this.discard = discard;
    thread.start();
  }

  /** Names the first step of each transaction. */
  public void beforeEachTransaction(Consumer<Handle> step) {
    onBegin = step;
  }

  /**
   * Names what is told of each transaction whether it has surely committed, before any future is.
   */
  public void afterEachTransaction(Consumer<Boolean> listener) {
    onEnd = listener;
  }

  /** {@code key} is that of the log which the work changes, or 0. */
  public <T> CompletableFuture<T> submit(long key, Function<Handle, T> work) {
    CompletableFuture<T> result = new CompletableFuture<>();
    return submit(ONE_BY_ONE, key, sql -> result.complete(work.apply(sql)))
        .thenCompose(committed -> result);
  }

  /** A transaction takes its writes in the order of their keys, so that no two nodes deadlock. */
  synchronized <W> CompletableFuture<W> submit(Kind<W> kind, long key, W write) {
    if (closed || waiting.size() >= Database.MAX_WAITING) {
      return failedFuture(
          new StoreException(closed ? "the store is closed" : "too many writes are waiting"));
    }
    Job<W> job = new Job<>(kind, key, write, new CompletableFuture<>());
    waiting.add(job);
    return job.done();
  }

  long nanosToNextCommit() {
    return isSpacing ? spacing.nanosToWait() : 0;
  }

  /** Whether the latest commit succeeded, or null if it is too old to speak for the disk. */
  @Nullable Boolean latestOutcome() {
    return System.nanoTime() - endedNanos < FRESH_NANOS ? !failing : null;
  }

  private void commitUntilClosed() {
    try {
      List<Job<?>> previous = List.of();

      while (!closed || !waiting.isEmpty()) {
        Job<?> first = waiting.take();
        boolean isShared = previous.stream().anyMatch(job -> job.key() != first.key());
        if (isShared) {
          LockSupport.parkNanos(spacing.nanosToWait());
        }

        List<Job<?>> group = new ArrayList<>(List.of(first));
        waiting.drainTo(group, MAX_WRITES_PER_COMMIT - 1);
        previous = group;
        spacing.onCommitBegun(group.size());
        isSpacing = isShared;
        try {
          group.sort(Comparator.comparingLong(Job::key));
          group.stream().map(Job::kind).distinct().forEach(kind -> commit(kind, group));
        } catch (Throwable e) {
          // An Error too: with this thread gone, nothing would be stored again.
          fail(group, Database.driversOwn(e));
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @SuppressWarnings("unchecked") // A job of this kind has this type.
  private <W> void commit(Kind<W> kind, List<Job<?>> group) {
    List<Job<W>> jobs =
        group.stream().filter(job -> job.kind() == kind).map(job -> (Job<W>) job).toList();
    long began = System.nanoTime();
    try (Handle handle = jdbi.open()) {
      try {
        handle.useTransaction(
            sql -> {
              onBegin.accept(sql);
              kind.write(sql, jobs.stream().map(Job::write).toList());
            });
      } catch (Throwable e) {
        // It may or may not have rolled back. A new connection is in a known state.
        discard.accept(handle.getConnection());
        throw e;
      }
    }
    onEnd.accept(true);
    endedNanos = System.nanoTime();
    LATENCY.record(endedNanos - began, NANOSECONDS);
    BATCH.record(jobs.size());
    if (failing) {
      LOG.info("The database takes writes again");
      failing = false;
    }
    jobs.forEach(job -> job.done().complete(job.write()));
  }

  private void fail(List<? extends Job<?>> jobs, Throwable cause) {
    onEnd.accept(false);
    FAILURES.increment();
    endedNanos = System.nanoTime();
    if (!failing) {
      LOG.error("Writing to the database failed, so moves are refused: {}", cause.toString());
      failing = true;
    }
    StoreException failure = new StoreException("a commit failed", cause);
    jobs.forEach(job -> job.done().completeExceptionally(failure));
  }

  /** Commits what is waiting, then stops. */
  void close() throws InterruptedException {
    synchronized (this) {
      closed = true;
      // Wakes the thread.
      waiting.add(new Job<>(ONE_BY_ONE, 0, sql -> {}, new CompletableFuture<>()));
    }
    thread.join();
  }
}
