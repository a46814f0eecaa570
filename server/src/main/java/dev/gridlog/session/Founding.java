package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fields;
import dev.gridlog.game.Stamp;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.table.LogEntry;
import dev.gridlog.table.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Starts sessions. It deals with the options that every game has, and the game with the rest. */
final class Founding {
  private final Catalogue catalogue;
  private final EventStore store;
  private final Environment environment;

  Founding(Catalogue catalogue, EventStore store, Environment environment) {
    this.catalogue = catalogue;
    this.store = store;
    this.environment = environment;
  }

  CompletableFuture<Log> start(Fields request, Quota quota) {
    quota.creations.take();
    Rules rules = catalogue.library().rulesNamed(request.text("game"));
    Fields options = request.optionalObject("options");
    boolean listed = options.flag("public", false);
    Decision decision = rules.game().create(forTheGame(options), environment.random());
    CompletableFuture<List<Event>> events =
        decision instanceof Decision.Slow<?> slow
            ? SlowWork.start(slow, environment, quota)
            : CompletableFuture.completedFuture(((Decision.Events) decision).events());
    return events
        .thenCompose(first -> catalogue.add(rules, stamped(rules, first)))
        .thenCompose(
            log ->
                listed
                    ? store.list(log).thenApply(done -> log)
                    : CompletableFuture.completedFuture(log));
  }

  private Fields forTheGame(Fields options) {
    Fields own = options.without("public").without("daily");
    if (!options.flag("daily", false)) {
      return own;
    }
    if (options.has("seed")) {
      throw new Refusal(
          BAD_REQUEST, "daily takes its seed from the date, so seed must be left out");
    }
    return own.with("seed", TimeUnit.MILLISECONDS.toDays(environment.clock().millis()));
  }

  private List<StoredEvent> stamped(Rules rules, List<Event> first) {
    long now = environment.clock().millis();
    List<StoredEvent> stored = new ArrayList<>();
    for (Event event : first) {
      stored.add(
          rules.codec().encode(new LogEntry(new Stamp(stored.size() + 1, now, null), event, null)));
    }
    return stored;
  }
}
