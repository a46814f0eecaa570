package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;

import dev.gridlog.game.Game;
import dev.gridlog.game.Quote;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;

/** The games that this server has, and the logs that it has of them. Thread-safe. */
final class Catalogue {
  private final Map<String, Rules> games = new LinkedHashMap<>();
  private final EventStore store;
  private final RandomGenerator random;

  Catalogue(List<Game> games, EventStore store, RandomGenerator random) {
    games.forEach(game -> this.games.put(game.name(), Rules.of(game)));
    this.store = store;
    this.random = random;
  }

  Map<String, Rules> games() {
    return Collections.unmodifiableMap(games);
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

  /** Finds a log by either id. */
  CompletableFuture<Log> find(String id) {
    return store
        .find(Secrets.normalId(id))
        .thenApply(
            log ->
                log.orElseThrow(
                    () -> new Refusal(NOT_FOUND, "no session has this id; check the link")));
  }

  /** Stores a new log, with ids of its own. */
  CompletableFuture<Log> add(Rules rules, List<StoredEvent> events) {
    return store.create(Secrets.newId(random), Secrets.newId(random), rules.game().name(), events);
  }
}
