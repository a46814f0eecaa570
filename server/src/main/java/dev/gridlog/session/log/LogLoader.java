package dev.gridlog.session.log;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.state.GameType;
import dev.gridlog.state.LogFold;
import dev.gridlog.state.LogReader;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.Log;
import dev.gridlog.store.Snapshots.Snapshot;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoredEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Builds a {@link CachedLog} from a snapshot and the events after it, or else from the whole log.
 * The work is done on the store's reading threads.
 *
 * @param since the diffs after this seq are kept, unless they are too many
 * @param spareDiffs how many more are kept
 */
record LogLoader(
    Store store,
    Log log,
    GameType type,
    Memory.Share memory,
    Depth depth,
    long since,
    int spareDiffs) {
  private static final Logger LOG = LoggerFactory.getLogger(LogLoader.class);

  /** Without a state, the fold begins at the first event. */
  private record Start(@Nullable SessionState state, SnapshotTaker snapshots) {}

  /** The future fails with a {@link DamagedLog}, a {@link Refusal} or a {@link StoreException}. */
  CompletableFuture<CachedLog> load() {
    return store
        .snapshots()
        .latest(log, Long.MAX_VALUE)
        .thenCompose(
            newest -> newest.map(this::startNear).orElseGet(() -> completedFuture(fromFirst(0))))
        .exceptionally(
            unusable -> {
              LOG.debug("Passing over the snapshots of {}", log, unusable);
              return fromFirst(0);
            })
        .thenCompose(this::foldFrom);
  }

  private CompletableFuture<Start> startNear(Snapshot newest) {
    if (depth == Depth.HISTORY) {
      return completedFuture(fromFirst(newest.seq()));
    } else if (since >= newest.seq() && spareDiffs < Limits.RESUMABLE_EVENTS) {
      return restore(newest, newest.seq());
    }
    return store
        .snapshots()
        .latest(log, newest.seq() - Limits.RESUMABLE_EVENTS)
        .thenCompose(
            older ->
                older
                    .map(it -> restore(it, newest.seq()))
                    .orElseGet(() -> completedFuture(fromFirst(newest.seq()))));
  }

  private Start fromFirst(long storedUpTo) {
    return new Start(null, new SnapshotTaker(store.snapshots(), log, storedUpTo));
  }

  private CompletableFuture<Start> restore(Snapshot snapshot, long storedUpTo) {
    SnapshotReader reader = new SnapshotReader(store, log, type);
    SnapshotTaker taker = new SnapshotTaker(store.snapshots(), log, storedUpTo);
    return reader
        .restore(snapshot)
        .thenCompose(
            state -> {
              memory.require(state.weightBytes());
              return reader
                  .addReceipts(taker.receipts, 0, depth == Depth.STATE ? 0 : state.seq())
                  .thenApply(done -> new Start(state, taker));
            });
  }

  private CompletableFuture<CachedLog> foldFrom(Start start) {
    LogFold.Step step = depth == Depth.HISTORY ? SessionState::foldWithHistory : SessionState::fold;
    LogFold fold = new LogFold(type, step, memory::require);
    LogReader reader = new LogReader(store.events(), log);
    SessionState restored = start.state();
    if (restored != null) {
      fold.startAt(restored);
      reader.skipTo(restored);
    }
    Newest newest = new Newest(stored -> start.snapshots().add(fold.add(stored), fold.state()));
    return reader
        .forEach(Long.MAX_VALUE, newest::add)
        .thenApply(
            done -> {
              CachedLog cached =
                  new CachedLog(
                      fold.state(), start.snapshots(), restored == null || depth != Depth.STATE);
              cached.unread = restored == null ? 0 : restored.seq();
              newest.events.forEach(stored -> cached.add(fold.add(stored), fold.state()));
              return cached;
            });
  }

  /** Holds back the last events, so that only those pay for having their diffs made. */
  private final class Newest {
    final Deque<StoredEvent> events = new ArrayDeque<>();
    private final Consumer<StoredEvent> older;
    private long bytes;

    Newest(Consumer<StoredEvent> older) {
      this.older = older;
    }

    void add(StoredEvent event) {
      events.addLast(event);
      bytes += event.data().length();
      long missed = Math.max(0, event.seq() - since);
      long wanted =
          missed > Limits.RESUMABLE_EVENTS
              ? spareDiffs
              : Math.min(missed + spareDiffs, Limits.RESUMABLE_EVENTS);
      // The first event has no diff.
      while (events.size() > Math.min(wanted, event.seq() - 1) || bytes > Limits.RESUMABLE_BYTES) {
        bytes -= events.getFirst().data().length();
        older.accept(events.removeFirst());
      }
    }
  }
}
