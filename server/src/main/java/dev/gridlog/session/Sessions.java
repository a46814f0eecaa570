package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.NOT_JOINED;
import static dev.gridlog.protocol.ErrorCode.UNKNOWN_TYPE;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.Fields;
import dev.gridlog.game.Game;
import dev.gridlog.game.Quote;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.ServerMessage.State;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.SharedStore;
import dev.gridlog.table.Library;
import dev.gridlog.table.Secrets;
import dev.gridlog.table.Table;
import dev.gridlog.text.Transcript;
import dev.gridlog.text.TypedLine;
import java.time.Duration;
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
  public record Ids(String session, String watch) {
    static Ids of(Log log) {
      return new Ids(log.sessionId(), log.watchId());
    }
  }

  private final List<Game> games;
  private final Catalogue catalogue;
  private final EventStore store;
  private final Environment environment;
  private final SessionCache cache;

  private final Founding founding;
  private final TypedLine typedLine;
  private final AtomicLong conversations = new AtomicLong();

  public Sessions(Library library, EventStore store, Environment local) {
    this.environment =
        store instanceof SharedStore shared ? local.withClock(shared.clock()) : local;
    this.games = library.games();
    this.catalogue = new Catalogue(library, store, environment.random());
    this.store = store;

    this.cache = new SessionCache(this::newSession, environment);
    this.founding = new Founding(catalogue, store, environment);
    this.typedLine = new TypedLine(games, Table.COMMANDS);
    if (store instanceof SharedStore shared) {
      new Cluster(shared, cache, environment).start();
    }
  }

  public Conversation converseWith(Peer peer, Quota quota) {
    RequestGate gate = new RequestGate(typedLine, quota, environment.trafficMemory().newShare());
    return new Conversation(
        this,
        peer,
        gate,
        quota,
        conversations.updateAndGet(last -> Claims.numberAfter(last, environment.clock())));
  }

  /** Wraps a peer so that it is sent sentences in place of JSON. */
  public Peer inPlainText(Peer peer) {
    return new TextPeer(peer, new Transcript(games));
  }

  public Archive archive(Quota quota) {
    return new Archive(catalogue, cache, store, environment, quota);
  }

  public Janitor janitor(Duration age) {
    return new Janitor(store, cache, archive(Quota.UNLIMITED), environment.clock(), age);
  }

  public Environment environment() {
    return environment;
  }

  /** How many sessions are in memory and in use, or else idle. */
  public long count(boolean inUse) {
    return cache.count(inUse);
  }

  /** Starts a session with nobody seated, from {@code {"game", "options"}}. */
  public CompletableFuture<Ids> create(ObjectNode request, Quota quota) {
    return CompletableFuture.completedFuture(new Fields(request))
        .thenCompose(
            fields ->
                founding.start(fields.allowing("a new session", List.of("game", "options")), quota))
        .thenApply(Ids::of);
  }

  /** The state as a spectator sees it now, by either id. */
  public CompletableFuture<State> look(String id, Quota quota) {
    return catalogue
        .find(id, quota)
        .thenCompose(
            log ->
                Look.at(cache.lease(log), table -> new State(null, table.seq(), table.view(null))));
  }

  /** The public sessions, under {@code sessions}. */
  public CompletableFuture<Object> lobby() {
    return new Lobby(store, cache).list().thenApply(listings -> Map.of("sessions", listings));
  }

  /** What a game has to say about a puzzle. No session is made. */
  public CompletableFuture<Object> inspect(String game, ObjectNode request, Quota quota) {
    return SlowWork.start(
        limit -> catalogue.library().rulesNamed(game).game().inspect(new Fields(request), limit),
        Limits.INSPECTION_MILLIS,
        environment,
        quota);
  }

  /** Completes normally if moves can be stored. */
  public CompletableFuture<Void> checkHealth() {
    return store.checkHealth();
  }

  /** Takes a request that moves a connection somewhere, and settles it on another thread. */
  @SuppressWarnings("FutureReturnValueIgnored") // The conversation is told either way.
  void enter(Conversation conversation, Request request) {
    CompletableFuture.completedFuture(request)
        .thenComposeAsync(
            it ->
                it.type().equals(Entrance.REPLAY)
                    ? replay(conversation, it)
                    : knock(conversation, it),
            environment.turns())
        .whenComplete(
            (done, failure) -> {
              if (failure != null) {
                conversation.refuse(request.id(), Failures.refusalFor(failure));
              }
            });
  }

  private CompletableFuture<Void> knock(Conversation conversation, Request request) {
    Entrance entrance = Entrance.of(request);
    Fields fields = new Fields(request.fields());
    String id = request.type().equals("create") ? null : fields.text("session");
    Quota quota = conversation.quota();
    CompletableFuture<Log> found =
        id == null
            ? founding.start(fields, quota)
            : entrance.token() == null
                ? catalogue.find(id, quota)
                : catalogue.findForToken(id, quota);
    return found.thenAccept(
        log -> {
          boolean hasSessionId = id == null || Secrets.normalId(id).equals(log.sessionId());
          SessionCache.Lease lease = cache.lease(log);
          lease.post(new Arrival(conversation, entrance, lease, hasSessionId));
        });
  }

  private CompletableFuture<Void> replay(Conversation conversation, Request request) {
    ReplayStream.Options options = ReplayStream.Options.of(request);
    return archive(conversation.quota())
        .replay(options.session(), options.from(), options.to())
        .thenAccept(
            recording ->
                conversation.beginReplay(
                    peer -> new ReplayStream(conversation, peer, options, recording, environment)));
  }

  /** The reply to any other request from a connection that is in no session. */
  ServerMessage.Reply replyOutside(Request request, long seq) {
    String type = request.type();
    if (type.equals("stop") || type.equals("help")) {
      return new ServerMessage.Ack(
          request.id(), seq, null, type.equals("help") ? TypedLine.help(games) : null);
    }
    boolean known = QuestionErrand.TYPES.contains(type) || catalogue.library().hasCommand(type);
    return ServerMessage.Refused.of(
        request.id(),
        known
            ? new Refusal(NOT_JOINED, type + " needs a session: send create, join or watch first")
            : new Refusal(
                UNKNOWN_TYPE,
                "type " + Quote.of(type) + " is unknown; begin with create, join, watch or help"));
  }

  private Session newSession(Log log) {
    return new Session(
        log,
        catalogue.library().rulesOf(log),
        store,
        environment,
        new Alarm(environment, () -> wake(log)));
  }

  /** Any mail makes a session append what is due. This goes through the cache, like all mail. */
  @SuppressWarnings("FutureReturnValueIgnored") // After a failure, the session sets a new alarm.
  private void wake(Log log) {
    Look.at(cache.lease(log), Table::seq);
  }
}
