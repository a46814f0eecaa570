package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.ErrorCode.NOT_JOINED;
import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;
import static dev.gridlog.protocol.ErrorCode.UNKNOWN_TYPE;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fields;
import dev.gridlog.game.Game;
import dev.gridlog.game.Quote;
import dev.gridlog.game.Stamp;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.ServerMessage.State;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The way in to every session. Thread-safe, and no method blocks. {@link Failures} turns a failed
 * future into what its client is told.
 */
public final class Sessions {

  /** A session's two ids: one to play, one to watch. */
  public record Ids(String session, String watch) {}

  private final Map<String, Rules> games = new LinkedHashMap<>();
  private final EventStore store;
  private final Environment environment;
  private final SessionCache cache;
  private final AtomicLong conversations = new AtomicLong();

  public Sessions(List<Game> games, EventStore store, Environment environment) {
    games.forEach(game -> this.games.put(game.name(), Rules.of(game)));
    this.store = store;
    this.environment = environment;
    this.cache = new SessionCache(this::newSession, environment.clock());
  }

  public Conversation converseWith(Peer peer, boolean rateLimited) {
    return new Conversation(this, peer, new Gate(rateLimited), conversations.incrementAndGet());
  }

  /** Starts a session with nobody seated, from {@code {"game", "options"}}. */
  public CompletableFuture<Ids> create(ObjectNode request) {
    return CompletableFuture.completedFuture(new Fields(request))
        .thenCompose(
            fields -> startLog(fields.allowing("a new session", List.of("game", "options"))))
        .thenApply(log -> new Ids(log.sessionId(), log.watchId()));
  }

  /** The state as a spectator sees it now, by either id. */
  public CompletableFuture<State> look(String id) {
    return find(id)
        .thenCompose(
            log ->
                Look.at(cache.lease(log), table -> new State(null, table.seq(), table.view(null))));
  }

  /** Completes normally if moves can be stored. */
  public CompletableFuture<Void> checkHealth() {
    return store.checkHealth();
  }

  /** Takes a {@code create}, {@code join} or {@code watch}, and settles it on another thread. */
  @SuppressWarnings("FutureReturnValueIgnored") // The conversation is told either way.
  void enter(Conversation conversation, Request request) {
    CompletableFuture.supplyAsync(() -> Entrance.of(request), environment.turns())
        .thenCompose(entrance -> knock(conversation, request, entrance))
        .whenComplete(
            (done, failure) -> {
              if (failure != null) {
                conversation.refuse(request.id(), Failures.refusalFor(failure));
              }
            });
  }

  private CompletableFuture<Void> knock(
      Conversation conversation, Request request, Entrance entrance) {
    Fields fields = new Fields(request.fields());
    String id = request.type().equals("create") ? null : fields.text("session");
    return (id == null ? startLog(fields) : find(id))
        .thenAccept(
            log -> {
              boolean hasSessionId = id == null || Secrets.normalId(id).equals(log.sessionId());
              SessionCache.Lease lease = cache.lease(log);
              lease.post(new Arrival(conversation, entrance, lease, hasSessionId));
            });
  }

  /** The refusal of any other request from a connection that is in no session. */
  Refusal refusalOutside(String type) {
    boolean known =
        Errand.QUESTIONS.contains(type)
            || games.values().stream().anyMatch(rules -> rules.commands().containsKey(type));
    return known
        ? new Refusal(NOT_JOINED, type + " needs a session: send create, join or watch first")
        : new Refusal(
            UNKNOWN_TYPE,
            "type " + Quote.of(type) + " is unknown; begin with create, join or watch");
  }

  private CompletableFuture<Log> startLog(Fields request) {
    Rules rules = games.get(request.text("game"));
    if (rules == null) {
      throw new Refusal(BAD_REQUEST, "game must be one of: " + String.join(", ", games.keySet()));
    }
    Decision decision =
        rules.game().create(request.optionalObject("options"), environment.random());
    CompletableFuture<List<Event>> events =
        decision instanceof Decision.Slow<?> slow
            ? SlowWork.start(slow, environment)
            : CompletableFuture.completedFuture(((Decision.Events) decision).events());
    return events.thenCompose(first -> store(rules, first));
  }

  private CompletableFuture<Log> store(Rules rules, List<Event> first) {
    long now = environment.clock().millis();
    List<StoredEvent> stored = new ArrayList<>();
    for (Event event : first) {
      Stamp stamp = new Stamp(stored.size() + 1, now, null);
      stored.add(rules.codec().encode(new LogEntry(stamp, event, null)));
    }
    return store.create(
        Secrets.newId(environment.random()),
        Secrets.newId(environment.random()),
        rules.game().name(),
        stored);
  }

  private CompletableFuture<Log> find(String id) {
    return store
        .find(Secrets.normalId(id))
        .thenApply(
            log ->
                log.orElseThrow(
                    () -> new Refusal(NOT_FOUND, "no session has this id; check the link")));
  }

  private Session newSession(Log log) {
    Rules rules = games.get(log.game());
    if (rules == null) {
      throw new Refusal(UNAVAILABLE, "this server does not have the game " + Quote.of(log.game()));
    }
    return new Session(log, rules, store, environment, new Alarm(environment, () -> wake(log)));
  }

  /** Any mail makes a session append what is due. This goes through the cache, like all mail. */
  @SuppressWarnings("FutureReturnValueIgnored") // After a failure, the session sets a new alarm.
  private void wake(Log log) {
    Look.at(cache.lease(log), Table::seq);
  }
}
