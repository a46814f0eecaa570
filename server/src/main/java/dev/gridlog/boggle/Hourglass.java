package dev.gridlog.boggle;

import dev.gridlog.game.Fact;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A round's times. All of them come from events, so they outlast a restart. */
final class Hourglass {
  private @Nullable Long startsAt;
  private @Nullable Long endsAt;
  private @Nullable Long pausedAt;
  private boolean running;

  boolean isCountingDown() {
    return startsAt != null && !running;
  }

  boolean isPaused() {
    return pausedAt != null;
  }

  void countDownTo(long at) {
    startsAt = at;
  }

  void start(long at, int seconds) {
    running = true;
    endsAt = seconds == 0 ? null : at + seconds * 1_000L;
  }

  void stop() {
    running = false;
    startsAt = null;
    endsAt = null;
    pausedAt = null;
  }

  void pause(long at) {
    pausedAt = at;
  }

  void unpause(long at) {
    endsAt = later(endsAt, at - Objects.requireNonNull(pausedAt));
    pausedAt = null;
  }

  void postpone(long millis) {
    startsAt = later(startsAt, millis);
    endsAt = later(endsAt, millis);
    pausedAt = later(pausedAt, millis);
  }

  private static @Nullable Long later(@Nullable Long time, long millis) {
    return time == null ? null : time + millis;
  }

  OptionalLong dueAt() {
    Long due = running ? endsAt : startsAt;
    return due == null || pausedAt != null ? OptionalLong.empty() : OptionalLong.of(due);
  }

  List<Fact> facts() {
    return List.of(
        Fact.at(List.of("board", "startsAt"), () -> startsAt),
        Fact.at(List.of("board", "endsAt"), () -> isPaused() ? null : endsAt),
        Fact.at(List.of("board", "paused"), () -> isPaused() ? true : null),
        Fact.at(
            List.of("board", "millisLeft"),
            () -> pausedAt == null ? null : later(endsAt, -pausedAt)));
  }
}
