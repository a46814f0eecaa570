package dev.gridlog.game.contest;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One player's part in a race or round that is over, for a friend to beat.
 *
 * @param options that make a game of the same puzzle
 * @param lateMillis how long after the start they were let in
 */
public record Attempt(Map<String, ?> options, long lateMillis, Result result) {
  /**
   * How it ended.
   *
   * @param count their progress
   * @param millis their time, if they finished a race
   * @param words with the points of each
   */
  public record Result(
      int count,
      @Nullable Long millis,
      @Nullable Integer score,
      @Nullable Map<String, Integer> words) {}
}
