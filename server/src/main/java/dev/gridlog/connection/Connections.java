package dev.gridlog.connection;

import static dev.gridlog.protocol.ErrorCode.NOT_JOINED;
import static dev.gridlog.protocol.ErrorCode.UNKNOWN_TYPE;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.archive.Replays;
import dev.gridlog.codec.Secrets;
import dev.gridlog.game.text.Quote;
import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.session.Failures;
import dev.gridlog.session.ResumedIds;
import dev.gridlog.session.SessionCache;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.state.GameType;
import dev.gridlog.state.Games;
import dev.gridlog.store.Log;
import dev.gridlog.text.HelpText;
import dev.gridlog.text.Transcript;
import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Opens connections, and deals with the requests that they make outside a session. Thread-safe. */
public final class Connections {
  private final SessionDirectory directory;
  private final SessionCache cache;
  private final Replays replays;
  private final Games games;
  private final Environment environment;
  private final AtomicLong numbers = new AtomicLong();

  public Connections(SessionDirectory directory, SessionCache cache, Replays replays) {
    this.directory = directory;
    this.cache = cache;
    this.replays = replays;
    this.games = directory.games();
    this.environment = directory.environment();
    games.all().forEach(game -> game.requireNoCommandNamed(Incoming.FORMS.keySet()));
  }

  /**
   * Opens a connection that is in no session yet.
   *
   * @param plainText whether the client is sent sentences in place of JSON
   * @param route that the connection came by, or empty
   */
  public Connection open(Transport transport, Quota quota, boolean plainText, String route) {
    return new Connection(
        this,
        plainText ? new TextTransport(transport, new Transcript(games)) : transport,
        new RequestReader(games, quota, environment.trafficMemory().newShare(), plainText),
        quota,
        route,
        numbers.updateAndGet(last -> ResumedIds.numberAfter(last, environment.clock())));
  }

  /** Takes a request that moves a connection somewhere, and settles it on another thread. */
  @SuppressWarnings("FutureReturnValueIgnored") // The connection is told either way.
  void enter(Connection connection, Incoming incoming) {
    completedFuture(incoming)
        .thenComposeAsync(
            it -> enter(connection, it.id(), it.readSessionRequest()), environment.turns())
        .whenComplete(
            (done, failure) -> {
              if (failure != null) {
                connection.refuse(incoming.id(), Failures.refusalFor(failure));
              }
            });
  }

  private CompletableFuture<Void> enter(
      Connection connection, @Nullable RequestId id, SessionRequest request) {
    Quota quota = connection.quota();
    boolean batches = Boolean.TRUE.equals(((SessionRequest.Entering) request).batch());
    if (request instanceof SessionRequest.Replay replay) {
      return replays
          .replay(replay.session(), requireNonNullElse(replay.from(), 1L), replay.to(), quota)
          .thenAccept(
              recording ->
                  connection.beginReplay(
                      transport ->
                          new ReplayStream(
                              connection,
                              transport,
                              id,
                              requireNonNullElse(replay.speed(), 1.0),
                              recording,
                              environment)));
    } else if (request instanceof SessionRequest.Create create) {
      SessionRequest.Join join = new SessionRequest.Join("", create.name(), null, null, null, null);
      return directory
          .create(create.game(), create.options(), connection.route, quota)
          .thenAccept(log -> post(connection, id, batches, join, 0L, log, log.sessionId()));
    } else if (request instanceof SessionRequest.Watch watch) {
      return directory
          .find(watch.session(), quota)
          .thenAccept(
              log -> post(connection, id, batches, null, watch.since(), log, watch.session()));
    }
    SessionRequest.Join join = (SessionRequest.Join) request;
    boolean resumes = join.token() != null;
    // A seat can have secrets that the state of whoever takes it lacks, so only a token resumes.
    return (resumes
            ? directory.findForToken(join.session(), quota)
            : directory.find(join.session(), quota))
        .thenAccept(
            log ->
                post(
                    connection,
                    id,
                    batches,
                    join,
                    resumes ? join.since() : null,
                    log,
                    join.session()));
  }

  private void post(
      Connection connection,
      @Nullable RequestId id,
      boolean batches,
      SessionRequest.@Nullable Join join,
      @Nullable Long since,
      Log log,
      String namedAs) {
    SessionCache.Lease lease = cache.lease(log);
    boolean hasSessionId = Secrets.normalId(namedAs).equals(log.sessionId());
    lease.post(
        new JoinMail(
            connection, id, join, requireNonNullElse(since, 0L), lease, hasSessionId, batches));
  }

  /** The reply to any other request from a connection that is in no session. */
  ServerMessage.Reply replyOutside(Incoming request, long seq) {
    String type = request.type();
    if (request.is(SessionRequest.Stop.class) || request.is(SessionRequest.Help.class)) {
      return new ServerMessage.Ack(
          request.id(),
          seq,
          null,
          request.is(SessionRequest.Help.class) ? help(games.all(), request.topic()) : null);
    }
    boolean isKnown =
        request.is(SessionRequest.class)
            || games.all().stream().anyMatch(game -> game.commands().containsKey(type));
    Refusal outside =
        isKnown
            ? new Refusal(NOT_JOINED, type + " needs a session: send create, join or watch first")
            : new Refusal(
                UNKNOWN_TYPE,
                "type " + Quote.of(type) + " is unknown; begin with create, join, watch or help");
    return ServerMessage.Refused.of(request.id(), requireNonNullElse(request.refusal(), outside));
  }

  static String help(Collection<GameType> types, @Nullable String topic) {
    return topic == null
        ? HelpText.of(types, Incoming.FORMS.values())
        : HelpText.on(topic, types, Incoming.FORMS.values());
  }
}
