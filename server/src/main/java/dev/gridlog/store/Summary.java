package dev.gridlog.store;

/**
 * What is asked of a game without opening it. It is written with the events, and can be rebuilt
 * from them.
 *
 * @param activeAt no later than the newest event
 * @param locked whether it wants no newcomers: it is locked, or its players have moved on
 * @param players a JSON object with their {@code names}, and a {@code daily} game's date
 */
public record Summary(long activeAt, String status, boolean locked, String players) {}
