package dev.gridlog.game;

/** Lets slow work stop in time without reading a clock itself. */
@FunctionalInterface
public interface TimeLimit {
  TimeLimit NONE = () -> {};

  /** Throws a {@code busy} refusal once the time is up. Cheap enough for an inner loop. */
  void check();
}
