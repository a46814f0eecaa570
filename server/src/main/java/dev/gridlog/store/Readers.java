package dev.gridlog.store;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.sql.SQLException;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A few threads that read, with a connection each. They never wait for the writer. */
final class Readers implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Readers.class);
  static final int THREADS = 4;
  private static final int MAX_WAITING = 100_000;
  private static final int CLOSE_TIMEOUT_SECONDS = 5;

  private final AtomicBoolean failing = new AtomicBoolean();
  private final Queue<Sql> idle = new ConcurrentLinkedQueue<>();
  private final ThreadPoolExecutor threads =
      new ThreadPoolExecutor(
          THREADS,
          THREADS,
          0,
          SECONDS,
          new LinkedBlockingQueue<>(MAX_WAITING),
          task -> new Thread(task, "store-reader"));

  Readers(DataSource source) {
    for (int i = 0; i < THREADS; i++) {
      idle.add(new Sql(source));
    }
  }

  <T> CompletableFuture<T> submit(Sql.Work<T> work) {
    try {
      return CompletableFuture.supplyAsync(() -> run(work), threads);
    } catch (RejectedExecutionException e) {
      return CompletableFuture.failedFuture(
          new StoreException("the store is closed or swamped", e));
    }
  }

  private <T> T run(Sql.Work<T> work) {
    Sql sql = idle.remove();
    try {
      T result = work.run(sql);
      failing.set(false);
      return result;
    } catch (SQLException e) {
      sql.close();
      if (!failing.getAndSet(true)) {
        LOG.warn("Reading the database failed: {}", e.getMessage());
      }
      throw new StoreException("reading the database failed: " + e.getMessage(), e);
    } finally {
      sql.release();
      idle.add(sql);
    }
  }

  @Override
  public void close() {
    threads.shutdown();
    try {
      threads.awaitTermination(CLOSE_TIMEOUT_SECONDS, SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    idle.forEach(Sql::close);
  }
}
