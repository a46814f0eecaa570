package dev.gridlog.store.sql;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.zaxxer.hikari.HikariDataSource;
import dev.gridlog.store.StoreException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A pool of connections, and the threads that use them. Readers never wait for the writer. */
public final class Database implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Database.class);
  private static final int READERS = 4;
  private static final int CONNECTION_PATIENCE_MILLIS = 1_000;
  private static final int CLOSE_TIMEOUT_SECONDS = 5;

  /** Each session and each API call has one waiting at most, so only a hung disk reaches this. */
  static final int MAX_WAITING = 100_000;

  private final HikariDataSource pool;
  private final Jdbi jdbi;
  private final GroupCommit writer;
  private final AtomicBoolean failing = new AtomicBoolean();
  private final ThreadPoolExecutor readers =
      new ThreadPoolExecutor(
          READERS,
          READERS,
          0,
          SECONDS,
          new LinkedBlockingQueue<>(MAX_WAITING),
          task -> new Thread(task, "store-reader"));

  public Database(DataSource source, CommitSpacing spacing, Consumer<HikariDataSource> settings) {
    pool = new HikariDataSource();
    pool.setDataSource(source);
    pool.setMaximumPoolSize(READERS + 1);
    pool.setConnectionTimeout(CONNECTION_PATIENCE_MILLIS);
    pool.setValidationTimeout(CONNECTION_PATIENCE_MILLIS / 2);
    settings.accept(pool);
    jdbi = Jdbi.create(pool);
    writer = new GroupCommit(jdbi, pool::evictConnection, spacing);
  }

  public GroupCommit writer() {
    return writer;
  }

  public <T> CompletableFuture<T> read(HandleCallback<T, RuntimeException> query) {
    try {
      return CompletableFuture.supplyAsync(() -> run(query), readers);
    } catch (RejectedExecutionException e) {
      return failedFuture(new StoreException("the store is closed or swamped", e));
    }
  }

  /** In one transaction. */
  <T> CompletableFuture<T> readTogether(HandleCallback<T, RuntimeException> queries) {
    return read(handle -> handle.inTransaction(queries));
  }

  private <T> T run(HandleCallback<T, RuntimeException> query) {
    try {
      T result = jdbi.withHandle(query);
      failing.set(false);
      return result;
    } catch (RuntimeException e) {
      Throwable cause = driversOwn(e);
      if (!failing.getAndSet(true)) {
        LOG.warn("Reading the database failed: {}", cause.getMessage());
      }
      throw new StoreException("reading the database failed: " + cause.getMessage(), cause);
    }
  }

  /** Jdbi's messages quote a statement's arguments, which hold ids and chat. */
  public static Throwable driversOwn(Throwable failure) {
    return failure instanceof JdbiException && failure.getCause() != null
        ? driversOwn(failure.getCause())
        : failure;
  }

  /**
   * Only a write shows whether the disk takes writes, and no player may be making one. A real write
   * counts first, since the probe is so small that it may fit where no move does.
   */
  public CompletableFuture<Void> checkHealth() {
    Boolean succeeded = writer.latestOutcome();
    if (succeeded == null) {
      return writer
          .submit(0, sql -> sql.execute("UPDATE write_probe SET writes = writes + 1"))
          .thenAccept(rows -> {});
    }
    return succeeded
        ? completedFuture(null)
        : failedFuture(new StoreException("the latest commit failed"));
  }

  @Override
  public void close() {
    readers.shutdown();
    try {
      readers.awaitTermination(CLOSE_TIMEOUT_SECONDS, SECONDS);
      writer.close();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    pool.close();
  }
}
