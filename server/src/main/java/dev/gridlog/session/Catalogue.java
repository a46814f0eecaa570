package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.game.Quote;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.Rate;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;

/** The games that this server has, and the logs that it has of them. Thread-safe. */
final class Catalogue {
  private final Map<String, Rules> games;
  private final EventStore store;
  private final RandomGenerator random;

  Catalogue(Map<String, Rules> games, EventStore store, RandomGenerator random) {
    this.games = games;
    this.store = store;
    this.random = random;
  }

  Map<String, Rules> games() {
    return games;
  }

  Rules rulesNamed(String game) {
    Rules rules = games.get(game);
    if (rules == null) {
      throw new Refusal(BAD_REQUEST, "game must be one of: " + String.join(", ", games.keySet()));
    }
    return rules;
  }

  Rules rulesOf(Log log) {
    Rules rules = games.get(log.game());
    if (rules == null) {
      throw new Refusal(UNAVAILABLE, "this server does not have the game " + Quote.of(log.game()));
    }
    return rules;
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
