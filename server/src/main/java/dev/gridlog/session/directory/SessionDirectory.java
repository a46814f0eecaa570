package dev.gridlog.session.directory;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.codec.FirstEvent;
import dev.gridlog.codec.Ghost;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.codec.Secrets;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Options;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Size;
import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.Rate;
import dev.gridlog.limits.SlowWork;
import dev.gridlog.projection.Summaries;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Route;
import dev.gridlog.state.GameType;
import dev.gridlog.state.Games;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.seats.SeatEvent;
import dev.gridlog.store.Catalog;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.PictureStore;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.store.Summary;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Finds sessions' logs by their ids, and starts new ones. Thread-safe. */
public record SessionDirectory(Games games, Store store, Environment environment) {
  /** A session's two ids: one to play, one to watch. */
  public record Ids(String session, String watch) {
    public static Ids of(Log log) {
      return new Ids(log.sessionId(), log.watchId());
    }
  }

  /** Finds a log by either id, unless the asker has guessed wrong too often. */
  public CompletableFuture<Log> find(String id, Quota quota) {
    return completedFuture(quota.failedLookups)
        .thenAccept(Rate::requireSome)
        .thenCompose(allowed -> findForToken(id, quota));
  }

  /** Someone who comes with a token is not held up by a neighbour's guessing. */
  public CompletableFuture<Log> findForToken(String id, Quota quota) {
    String normal = Secrets.normalId(id);
    CompletableFuture<Optional<Catalog.Entry>> found =
        Secrets.isId(normal) ? store.catalog().find(normal) : completedFuture(Optional.empty());
    return found.thenApply(
        entry ->
            entry
                .orElseThrow(
                    () ->
                        quota.missed(
                            new Refusal(
                                NOT_FOUND, phrase("no session has this id; check the link"))))
                .log());
  }

  /** A game that has been made and not yet stored. */
  public record NewGame(GameType type, boolean listed, FirstEvent first) {}

  /** Starts a session with nobody seated, or throws a {@link Refusal}. */
  public CompletableFuture<Log> create(String game, @Nullable ObjectNode given, Quota quota) {
    return create(game, given, "", quota);
  }

  /** The session gets this {@link Route} unless it is empty, so that its creator is on its node. */
  public CompletableFuture<Log> create(
      String game, @Nullable ObjectNode given, String route, Quota quota) {
    return make(game, given, null, quota).thenCompose(made -> add(made, List.of(), route));
  }

  /** Starts a session that is played against a ghost. */
  public CompletableFuture<Log> createAgainst(
      Ghost ghost, String game, ObjectNode options, Quota quota) {
    return make(game, options, ghost, quota).thenCompose(made -> add(made, List.of(), ""));
  }

  /** Holds one more game, made or copied, to the create key, the address's rate and the cap. */
  public CompletableFuture<Void> requireMayAdd(Quota quota) {
    quota.requireMayCreate();
    quota.creations.take();
    return store.upkeep().requireRoom();
  }

  public CompletableFuture<NewGame> make(
      String game, @Nullable ObjectNode given, @Nullable Ghost ghost, Quota quota) {
    CompletableFuture<Void> room = requireMayAdd(quota);
    // No rule runs on a thread of the store.
    return room.thenComposeAsync(
        done -> makeWithRoom(game, given, ghost, quota),
        room.isDone() ? Runnable::run : environment.turns());
  }

  private CompletableFuture<NewGame> makeWithRoom(
      String game, @Nullable ObjectNode given, @Nullable Ghost ghost, Quota quota) {
    GameType type = games.named(game);
    ObjectNode options = given == null ? JsonNodeFactory.instance.objectNode() : given.deepCopy();
    boolean listed = takeFlag(options, "public");
    LocalDate day = DailyGames.dayOf(options.remove("daily"), environment.clock().instant());
    FirstEvent.Settings settings =
        new FirstEvent.Settings(
            takeFlag(options, "sealed") ? true : null,
            takeFlag(options, "holdClock") ? true : null,
            day == null ? null : day.toString(),
            ghost);
    CompletableFuture<Object> created =
        day == null
            ? firstEventOf(type.options().read(options), quota)
            : new DailyGames(this, type, day, quota).create(options);
    return created.thenApply(first -> new NewGame(type, listed, new FirstEvent(first, settings)));
  }

  CompletableFuture<Object> firstEventOf(Options<?> options, Quota quota) {
    return decide(options).thenCompose(decision -> firstEventOf(decision, quota));
  }

  private CompletableFuture<Decision<?>> decide(Options<?> options) {
    String upload = options.upload();
    if (upload == null) {
      return completedFuture(options.create(environment.random()));
    }
    return store
        .pictures()
        .describe(upload)
        .thenApplyAsync(
            found -> {
              PictureStore.Description it =
                  found.orElseThrow(
                      () ->
                          new Refusal(
                              BAD_REQUEST,
                              phrase("this server has no such picture; upload it again")));
              return options.createWithUpload(
                  environment.random(), new Size(it.height(), it.width()));
            },
            environment.turns());
  }

  CompletableFuture<Object> firstEventOf(Decision<?> decision, Quota quota) {
    return decision.slowInput() == null
        ? completedFuture(decision.events(TimeLimit.NONE).get(0))
        : SlowWork.start(
            limit -> decision.events(limit).get(0), Limits.SLOW_WORK_MILLIS, environment, quota);
  }

  /** Stores a game that begins with these events from the game before. */
  public CompletableFuture<Log> add(
      NewGame game, List<Map.Entry<PlayerId, SeatEvent>> carried, String route) {
    GameType type = game.type();
    long now = environment.clock().millis();
    LogEntry entry =
        type.codec()
            .encode(new Stamp(1, now, null), game.first().toStore(), null)
            .chainedTo(StoredEvent.NO_CHECKSUM);
    SessionState state = SessionState.fold(type, null, entry);
    List<StoredEvent> events = new ArrayList<>(List.of(entry.stored()));
    for (Map.Entry<PlayerId, SeatEvent> seating : carried) {
      entry = state.entryFor(seating.getValue(), now, seating.getKey(), null);
      state = state.evolve(entry);
      events.add(entry.stored());
    }
    return add(type, game.listed(), state.board().upload(), events, Summaries.of(state), route, 0);
  }

  private static boolean takeFlag(ObjectNode options, String name) {
    JsonNode value = requireNonNullElse(options.remove(name), NullNode.getInstance());
    if (!value.isBoolean() && !value.isNull()) {
      throw new Refusal(BAD_REQUEST, name + " must be true or false");
    }
    return value.booleanValue();
  }

  /** Stores a new log, with ids of its own. Without a route, it gets any. */
  public CompletableFuture<Log> add(
      GameType type,
      boolean listed,
      @Nullable String picture,
      List<StoredEvent> events,
      @Nullable Summary summary,
      String route,
      long unfinishedUntil) {
    RandomGenerator random = environment.random();
    return store
        .events()
        .create(
            new EventStore.NewLog(
                Secrets.newId(random),
                Secrets.newWatchId(random, route),
                type.name(),
                listed,
                picture,
                events,
                summary,
                unfinishedUntil));
  }
}
