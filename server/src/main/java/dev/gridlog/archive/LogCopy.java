package dev.gridlog.archive;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.gridlog.game.Stamp;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.Rate;
import dev.gridlog.session.SessionDirectory;
import dev.gridlog.state.GameType;
import dev.gridlog.state.LogReader;
import dev.gridlog.state.seats.SeatEvent;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a log while it is written, a page at a time. Nobody is told its ids until it is whole,
 * so it is all or nothing to everyone outside. For one caller at a time.
 */
final class LogCopy {
  private final SessionDirectory directory;
  private final Rate kib;
  private @Nullable Log log;
  private @Nullable StoredEvent last;

  /** Throws a {@link Refusal} if the quota allows no more copies. */
  LogCopy(SessionDirectory directory, Quota quota) {
    quota.copiedKib.requireSome();
    quota.creations.take();
    this.directory = directory;
    this.kib = quota.copiedKib;
  }

  CompletableFuture<Void> add(GameType type, List<StoredEvent> page) {
    last = page.get(page.size() - 1);
    kib.charge(StoredEvent.bytesOf(page) / 1024);
    List<StoredEvent> copies = page.stream().map(StoredEvent::withoutSecrets).toList();
    if (log == null) {
      return directory.add(type, false, copies, null).thenAccept(created -> log = created);
    }
    return directory
        .store()
        .events()
        .append(EventStore.Append.of(log, copies, null))
        .thenCompose(
            appended -> appended ? completedFuture(null) : failedFuture(LogReader.deleted()));
  }

  /** Ends the copy with the event that makes it a session of its own. */
  CompletableFuture<Log> reopen(GameType type) {
    StoredEvent end = requireNonNull(last);
    Stamp stamp =
        new Stamp(
            end.seq() + 1, Math.max(directory.environment().clock().millis(), end.at()), null);
    return add(type, List.of(type.codec().encode(stamp, new SeatEvent.Reopened(), null).stored()))
        .thenApply(done -> requireNonNull(log));
  }

  /** Erases what was written, and then fails as the copy did. */
  CompletableFuture<Log> discard(Throwable failure) {
    CompletableFuture<?> erased =
        log == null
            ? completedFuture(null)
            : directory.store().events().delete(log, Long.MAX_VALUE);
    return erased.handle((done, ignored) -> failure).thenCompose(CompletableFuture::failedFuture);
  }
}
