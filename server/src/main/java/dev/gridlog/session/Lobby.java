package dev.gridlog.session;

import dev.gridlog.game.Status;
import dev.gridlog.limits.Limits;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.table.Table;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The public sessions that can still be joined. Thread-safe. */
final class Lobby {
  record Listing(String session, String watch, String game, Status status, List<String> players) {}

  private final EventStore store;
  private final SessionCache cache;

  Lobby(EventStore store, SessionCache cache) {
    this.store = store;
    this.cache = cache;
  }

  /** Newest first. */
  CompletableFuture<List<Listing>> list() {
    return store
        .listed(Limits.LOBBY_SESSIONS)
        .thenCompose(
            logs -> {
              List<CompletableFuture<Optional<Listing>>> looks =
                  logs.stream().map(this::look).toList();
              return CompletableFuture.allOf(looks.toArray(CompletableFuture<?>[]::new))
                  .thenApply(done -> looks.stream().flatMap(look -> look.join().stream()).toList());
            });
  }

  /** A session that cannot be opened is left out, and hides no other. */
  private CompletableFuture<Optional<Listing>> look(Log log) {
    return CompletableFuture.completedFuture(log)
        .thenCompose(it -> Look.at(cache.lease(it), table -> listing(it, table)))
        .exceptionally(failure -> Optional.empty());
  }

  private static Optional<Listing> listing(Log log, Table table) {
    Status status = table.board().status();
    if (status == Status.FINISHED || table.seats().isLocked()) {
      return Optional.empty();
    }
    return Optional.of(
        new Listing(
            log.sessionId(), log.watchId(), log.game(), status, table.seats().namesInUse()));
  }
}
