package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.limits.Quota;
import dev.gridlog.limits.Rate;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.table.Library;
import dev.gridlog.table.Rules;
import dev.gridlog.table.Secrets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;

/** The games that this server has, and the logs that it has of them. Thread-safe. */
final class Catalogue {
  private final Library library;
  private final EventStore store;
  private final RandomGenerator random;

  Catalogue(Library library, EventStore store, RandomGenerator random) {
    this.library = library;
    this.store = store;
    this.random = random;
  }

  Library library() {
    return library;
  }

  /** Finds a log by either id, unless the asker has guessed wrong too often. */
  CompletableFuture<Log> find(String id, Quota quota) {
    return completedFuture(quota.failedLookups)
        .thenAccept(Rate::requireSome)
        .thenCompose(allowed -> findForToken(id, quota));
  }

  /** Someone who comes with a token is not held up by a neighbour's guessing. */
  CompletableFuture<Log> findForToken(String id, Quota quota) {
    String normal = Secrets.normalId(id);
    CompletableFuture<Optional<Log>> found =
        Secrets.isId(normal) ? store.find(normal) : completedFuture(Optional.empty());
    return found.thenApply(
        log ->
            log.orElseThrow(
                () ->
                    quota.missed(
                        new Refusal(NOT_FOUND, "no session has this id; check the link"))));
  }

  /** Stores a new log, with ids of its own. */
  CompletableFuture<Log> add(Rules rules, List<StoredEvent> events) {
    return store.create(Secrets.newId(random), Secrets.newId(random), rules.game().name(), events);
  }
}
