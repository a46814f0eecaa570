package dev.gridlog.game.contest;

import org.jspecify.annotations.Nullable;

/** What a finished Daily is ranked by: a time, or else a score. */
public record Outcome(@Nullable Long millis, @Nullable Long score) {
  public static Outcome ofTime(long millis) {
    return new Outcome(millis, null);
  }

  public static Outcome ofScore(long score) {
    return new Outcome(null, score);
  }
}
