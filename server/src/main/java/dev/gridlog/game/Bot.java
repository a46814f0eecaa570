package dev.gridlog.game;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;

/**
 * Plays a seat from what that seat is shown. It keeps nothing between moves, so it can go on after
 * a restart or on another node. Thread-safe.
 */
public interface Bot {
  /** The state as the seat {@code me} sees it at the time {@code now}. */
  record Sight(JsonNode state, String me, Skill skill, long now) {
    public JsonNode board() {
      return state.path("board");
    }

    public JsonNode seat() {
      return state.path("players").path(me);
    }

    /**
     * Whether one more move leaves the bots with no more than the people, who share their board.
     */
    public boolean isBehindThePeople(ToIntFunction<String> movesOf) {
      return state
              .path("players")
              .propertyStream()
              .mapToInt(it -> (it.getValue().has("bot") ? -1 : 1) * movesOf.applyAsInt(it.getKey()))
              .sum()
          > 0;
    }

    /** The same, where each move is one of these things, and has its player in {@code by}. */
    public boolean isBehindThePeople(JsonNode things) {
      return isBehindThePeople(
          player ->
              (int)
                  things
                      .valueStream()
                      .filter(it -> it.path("by").asText().equals(player) && !it.has("deduced"))
                      .count());
    }
  }

  /** One of the game's commands, and how long a person would take to come to it. */
  record Move(Object command, long thinkingMillis) {
    /** It takes so many seconds on average, and at times half as long, or half as long again. */
    public static Move after(double seconds, Object command, RandomGenerator random) {
      return new Move(command, Math.round(1_000 * seconds * random.nextDouble(0.5, 1.5)));
    }
  }

  /**
   * Absent while it has nothing to do. It is asked again once the thinking is over, with the same
   * chance and a fresh sight, and that move is made.
   */
  Optional<Move> next(Sight sight, RandomGenerator random, TimeLimit limit);
}
