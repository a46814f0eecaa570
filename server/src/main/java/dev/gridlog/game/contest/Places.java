package dev.gridlog.game.contest;

import java.util.HashMap;
import java.util.Map;

/** Ranks the rivals of a contest. */
public final class Places {
  private Places() {}

  /**
   * From 1, for the highest merit, and equals share one. With one rival, or no merit at all, there
   * are none.
   */
  public static <R> Map<R, Integer> byMerit(Map<R, Long> merits) {
    if (merits.size() < 2 || merits.values().stream().allMatch(it -> it == 0)) {
      return Map.of();
    }
    Map<R, Integer> places = new HashMap<>();
    merits.forEach(
        (rival, own) ->
            places.put(rival, 1 + (int) merits.values().stream().filter(it -> it > own).count()));
    return places;
  }
}
