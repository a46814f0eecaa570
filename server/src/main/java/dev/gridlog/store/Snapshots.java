package dev.gridlog.store;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * States of logs at every {@link #interval}th event. They are a cache: any may be missing, and none
 * leaves the server. The defaults are for a database that keeps none.
 */
public interface Snapshots {
  Snapshots NONE = new Snapshots() {};

  /**
   * Its parts are opaque here.
   *
   * @param version of the form of its parts
   * @param receipts of the events since the snapshot before
   */
  @SuppressWarnings("ArrayRecordComponent") // Never changed, nor compared as a record.
  record Snapshot(long seq, String version, byte[] state, byte[] receipts) {}

  default int interval() {
    return 1_000;
  }

  /** Takes the place of any at that seq. A log that has been deleted gets none. */
  default CompletableFuture<Void> save(Log log, Snapshot snapshot) {
    return completedFuture(null);
  }

  /** The newest at or before a seq. */
  default CompletableFuture<Optional<Snapshot>> latest(Log log, long seq) {
    return completedFuture(Optional.empty());
  }

  /** Those from one seq to another, both included, or the first few of them. */
  default CompletableFuture<List<Snapshot>> between(Log log, long from, long to) {
    return completedFuture(List.of());
  }

  default CompletableFuture<Void> deleteAll(Log log) {
    return completedFuture(null);
  }
}
