package dev.gridlog.session.log;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.codec.LogEntry;
import dev.gridlog.state.GameType;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.StateSnapshot;
import dev.gridlog.store.Log;
import dev.gridlog.store.Snapshots.Snapshot;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoredEvent;
import java.util.concurrent.CompletableFuture;

/** Reads one log's snapshots. A future fails if what it needs is missing, stale or damaged. */
record SnapshotReader(Store store, Log log, GameType type) {
  CompletableFuture<SessionState> restore(Snapshot snapshot) {
    return eventAt(1)
        .thenCombine(
            eventAt(snapshot.seq()),
            (first, last) -> {
              requireCurrent(snapshot);
              SessionState state =
                  StateSnapshot.decode(SessionState.fold(type, null, first), snapshot.state());
              if (!state.latest().equals(last.stamp())
                  || state.checksum() != last.stored().checksum()
                  || !first.stored().isIntactAfter(StoredEvent.NO_CHECKSUM)) {
                throw new IllegalStateException("it is not of this log");
              }
              return state;
            });
  }

  private CompletableFuture<LogEntry> eventAt(long seq) {
    return store
        .events()
        .read(log, seq, seq)
        .thenApply(page -> type.codec().decode(page.events().get(0)));
  }

  /** Adds the receipts of the events after one snapshot's seq, or 0, and up to another's. */
  CompletableFuture<Void> addReceipts(Receipts receipts, long after, long upTo) {
    if (after >= upTo) {
      return completedFuture(null);
    }
    return store
        .snapshots()
        .between(log, after + 1, upTo)
        .thenCompose(
            page -> {
              long reached = after;
              for (Snapshot snapshot : page) {
                if (snapshot.seq() == reached + store.snapshots().interval()) {
                  requireCurrent(snapshot);
                  receipts.addEncoded(snapshot.receipts());
                  reached = snapshot.seq();
                }
              }
              if (reached == after) {
                throw new IllegalStateException("the one after event " + after + " is missing");
              }
              return addReceipts(receipts, reached, upTo);
            });
  }

  private void requireCurrent(Snapshot snapshot) {
    if (!snapshot.version().equals(StateSnapshot.versionOf(type))) {
      throw new IllegalStateException("it is of version " + snapshot.version());
    }
  }
}
