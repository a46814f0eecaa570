package dev.gridlog.session;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.game.Stamp;
import dev.gridlog.limits.Rate;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.table.LogEntry;
import dev.gridlog.table.LogFold;
import dev.gridlog.table.Rules;
import dev.gridlog.table.SessionEvent;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a log while it is written, a page at a time. Nobody is told its ids until it is whole,
 * so it is all or nothing to everyone outside. For one caller at a time.
 */
final class Draft {
  private final Catalogue catalogue;
  private final EventStore store;
  private final Rules rules;
  private final Rate kib;
  private @Nullable Log log;
  private @Nullable StoredEvent last;

  /** What is written is charged to {@code kib}. */
  Draft(Catalogue catalogue, EventStore store, Rules rules, Rate kib) {
    this.catalogue = catalogue;
    this.store = store;
    this.rules = rules;
    this.kib = kib;
  }

  CompletableFuture<Void> add(List<StoredEvent> page) {
    if (page.isEmpty()) {
      return completedFuture(null);
    }
    last = page.get(page.size() - 1);
    kib.charge(StoredEvent.bytesOf(page) / 1024);
    List<StoredEvent> copies = page.stream().map(StoredEvent::withoutSecrets).toList();
    if (log == null) {
      return catalogue.add(rules, copies).thenAccept(created -> log = created);
    }
    return store
        .append(log, copies)
        .thenAccept(
            outcome -> {
              if (outcome == EventStore.Outcome.CONFLICT) {
                throw LogFold.deleted();
              }
            });
  }

  /** Ends the copy with the event that makes it a session of its own. */
  CompletableFuture<Sessions.Ids> reopen(long now) {
    StoredEvent end = requireNonNull(last);
    Stamp stamp = new Stamp(end.seq() + 1, Math.max(now, end.at()), null);
    LogEntry reopened = new LogEntry(stamp, new SessionEvent.Reopened(), null);
    return add(List.of(rules.codec().encode(reopened)))
        .thenApply(done -> Sessions.Ids.of(requireNonNull(log)));
  }

  /** Erases what was written, and then fails as the copy did. */
  <T> CompletableFuture<T> discard(Throwable failure) {
    CompletableFuture<Void> erased = log == null ? completedFuture(null) : store.delete(log);
    return erased.handle((done, ignored) -> failure).thenCompose(CompletableFuture::failedFuture);
  }
}
