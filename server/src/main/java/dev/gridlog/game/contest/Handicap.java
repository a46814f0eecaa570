package dev.gridlog.game.contest;

import org.jspecify.annotations.Nullable;

/**
 * What evens the odds for one player. It stays with their seat, and each game uses the parts that
 * apply to it.
 *
 * @param minLength the fewest letters in their words
 * @param multiplier of their score
 * @param headStart in seconds
 * @param given how many parts of the solution they start with
 */
public record Handicap(
    @Nullable Integer minLength,
    @Nullable Double multiplier,
    @Nullable Integer headStart,
    @Nullable Integer given) {
  public static final Handicap NONE = new Handicap(null, null, null, null);
}
