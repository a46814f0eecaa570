package dev.gridlog.archive;

import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.Phrase.phrase;
import static dev.gridlog.store.StoreException.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Game;
import dev.gridlog.game.GameState;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Review;
import dev.gridlog.game.Status;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.SlowWork;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.state.SessionState;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Reviews games up to their horizon, away from the sessions' threads. Thread-safe, and it blocks.
 */
public final class Reviews {
  /** A table's players all ask at once, so a review is kept for a moment. */
  private static final int KEPT_CHARACTERS = 8_000_000;

  private record Key(long log, long seq) {}

  private record Heading(
      String game, long seq, Status status, long playedMillis, Map<PlayerId, String> names) {}

  private final SessionDirectory directory;
  private final Replays replays;
  private final AsyncCache<Key, String> recent =
      Caffeine.newBuilder()
          .scheduler(Scheduler.systemScheduler())
          .expireAfterWrite(Duration.ofMillis(Limits.IDLE_REPLAY_MILLIS))
          .maximumWeight(KEPT_CHARACTERS)
          .<Key, String>weigher((key, json) -> json.length())
          .buildAsync();

  public Reviews(SessionDirectory directory, Replays replays) {
    this.directory = directory;
    this.replays = replays;
  }

  /** The review, as JSON. */
  public String of(String id, Quota quota) {
    Replays.Extent extent = await(replays.extent(id, quota));
    Key key = new Key(extent.log().key(), extent.horizon());
    CompletableFuture<String> own = new CompletableFuture<>();
    CompletableFuture<String> shared = recent.asMap().putIfAbsent(key, own);
    // A refusal may be about the other's quota, and so is not passed on.
    String json = shared == null ? null : shared.join();
    try {
      json = json != null ? json : review(directory.games().of(extent.log()).game(), extent, quota);
      return json;
    } finally {
      own.complete(json);
    }
  }

  private <S extends GameState<S>> String review(
      Game<S, ?, ?> game, Replays.Extent extent, Quota quota) {
    try (StepwiseFold fold = replays.fold(extent, quota)) {
      Review<S> review = game.review(boardOf(fold.begin()));
      if (review == null) {
        throw new Refusal(NOT_FOUND, game.name() + " has no reviews");
      }
      SessionState last =
          fold.goOnTo(
              extent.horizon(),
              (before, entry, after) ->
                  review.add(
                      new Review.Step<>(
                          boardOf(before),
                          boardOf(after),
                          entry.event(),
                          entry.stamp(),
                          after.playedMillis())));
      Decision.requirePhase(
          last.daily() == null
              || last.daily().outcome() != null
              || last.status() == Status.FINISHED,
          phrase("a Daily's review waits until it is over"));
      return await(
          SlowWork.start(
              limit -> write(last, review, limit),
              Limits.SLOW_WORK_MILLIS,
              directory.environment(),
              quota));
    }
  }

  private static String write(SessionState last, Review<?> review, TimeLimit limit) {
    ObjectNode json =
        (ObjectNode)
            Wire.tree(
                new Heading(
                    last.type().name(),
                    last.seq(),
                    last.status(),
                    last.playedMillis(),
                    last.seats().names()));
    return json.setAll((ObjectNode) Wire.tree(review.write(limit))).toString();
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // It is the game's own state.
  private static <S> S boardOf(SessionState state) {
    return (S) state.board();
  }
}
