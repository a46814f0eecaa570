package dev.gridlog.store;

import java.util.List;
import java.util.concurrent.CompletableFuture;

/** What keeps a store whole and within its room. Times are in epoch milliseconds. */
public interface Upkeep {
  /** There is no room for a new game. Those that are running can go on. */
  final class Full extends RuntimeException {
    public Full(String why) {
      super(why);
    }
  }

  /** Fails with {@link Full} if nothing new should be stored. */
  CompletableFuture<Void> requireRoom();

  /** From now on, the store is full at this size. */
  void capAt(long bytes);

  CompletableFuture<Long> bytesUsed();

  /** Keeps an unfinished log for longer. */
  CompletableFuture<Void> extend(Log log, long until);

  /** Lets an unfinished log be found, and says whether it was still there. */
  CompletableFuture<Boolean> finish(Log log);

  /** Erases the logs that were left unfinished or half erased, and gives them. */
  CompletableFuture<List<Log>> sweep(long now);

  /**
   * Removes a log's events after {@code keep}, its snapshots and its summary, if it ends at {@code
   * head}. Says whether it did.
   */
  CompletableFuture<Boolean> cut(Log log, long keep, long head);
}
