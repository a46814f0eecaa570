package dev.gridlog.store;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * An open database. Its parts are thread-safe, and none blocks: futures complete on the store's own
 * threads, or fail with a {@link StoreException}. A write that failed may still have happened.
 *
 * @param health gives a future that completes normally if the database takes writes
 */
public record Store(
    EventStore events,
    Catalog catalog,
    Snapshots snapshots,
    PictureStore pictures,
    OtherNodes otherNodes,
    Uptime uptime,
    Codes codes,
    Dailies dailies,
    Upkeep upkeep,
    Supplier<CompletableFuture<Void>> health,
    Runnable onClose)
    implements AutoCloseable {
  /** Finishes the writes that were asked for, then lets go of the database. */
  @Override
  public void close() {
    onClose.run();
  }
}
