package dev.gridlog.store;

import org.jspecify.annotations.Nullable;

/**
 * What is asked of a game without opening it. It is written with the events, and can be rebuilt
 * from them.
 *
 * @param activeAt no later than the newest event
 * @param locked whether it wants no newcomers: it is locked, or its players have moved on
 * @param players a JSON object with their {@code names}, and a {@code daily} game's date
 */
public record Summary(
    long activeAt, String status, boolean locked, String players, @Nullable Result result) {
  /** That of a finished Daily. Within a contest, less aid ranks first, and then less merit. */
  public record Result(String contest, int aid, long merit) {}
}
