package dev.gridlog.store;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Append-only logs. Thread-safe, and no method blocks: futures complete on the store's own threads,
 * or fail with a {@link StoreException}. A write that failed may still have happened.
 */
public interface EventStore extends AutoCloseable {

  /** What became of an append. */
  enum Outcome {
    /** Every event is on disk. */
    APPENDED,
    /** None is: the log does not end just before the first one's seq. */
    CONFLICT
  }

  /** Starts a log with its first events, all or nothing. */
  CompletableFuture<Log> create(
      String sessionId, String watchId, String game, List<StoredEvent> events);

  /** Finds the log that has this id as its session id or as its watch id. */
  CompletableFuture<Optional<Log>> find(String id);

  /** Adds events with consecutive seqs, all or nothing. */
  CompletableFuture<Outcome> append(Log log, List<StoredEvent> events);

  /**
   * Gives the reader every event in order, on one of the store's threads, and counts them. If the
   * reader throws, the future fails with what it threw.
   */
  CompletableFuture<Long> read(Log log, Consumer<StoredEvent> reader);

  /**
   * The events from one seq to another, both included, or as many of them as make a fair page. A
   * deleted log has none.
   */
  CompletableFuture<List<StoredEvent>> read(Log log, long from, long to);

  /** Makes a log public. */
  CompletableFuture<Void> list(Log log);

  /** The newest public logs, newest first. */
  CompletableFuture<List<Log>> listed(int most);

  /** The logs whose keys come after this one, in order. */
  CompletableFuture<List<Survey.Entry>> survey(long afterKey, int most);

  /** Erases a log and its ids. */
  CompletableFuture<Void> delete(Log log);

  /** Completes normally if the store can take writes. */
  CompletableFuture<Void> checkHealth();

  /** Finishes the writes that were asked for, then lets go of the database. */
  @Override
  void close();
}
