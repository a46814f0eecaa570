package dev.gridlog.boggle.state;

import static java.util.Objects.requireNonNull;

import dev.gridlog.game.view.View;
import org.jspecify.annotations.Nullable;

/** A round's times. All of them come from events, so they outlast a restart. */
public record RoundClock(
    boolean running, @Nullable Long startsAt, @Nullable Long endsAt, @Nullable Long pausedAt) {
  static final RoundClock STOPPED = new RoundClock(false, null, null, null);

  static RoundClock countingDownTo(long at) {
    return new RoundClock(false, at, null, null);
  }

  RoundClock started(long at, int seconds) {
    return new RoundClock(true, startsAt, seconds == 0 ? null : at + seconds * 1_000L, null);
  }

  RoundClock paused(long at) {
    return new RoundClock(running, startsAt, endsAt, at);
  }

  RoundClock resumed(long at) {
    return new RoundClock(running, startsAt, later(endsAt, at - requireNonNull(pausedAt)), null);
  }

  RoundClock postponed(long millis) {
    return new RoundClock(
        running, later(startsAt, millis), later(endsAt, millis), later(pausedAt, millis));
  }

  private static @Nullable Long later(@Nullable Long time, long millis) {
    return time == null ? null : time + millis;
  }

  public boolean isCountingDown() {
    return startsAt != null && !running;
  }

  public boolean isPaused() {
    return pausedAt != null;
  }

  @Nullable Long dueAt() {
    return isPaused() ? null : running ? endsAt : startsAt;
  }

  void show(View board) {
    board
        .put("startsAt", startsAt)
        .put("endsAt", isPaused() ? null : endsAt)
        .flag("paused", isPaused());
    board.put("millisLeft", pausedAt == null ? null : later(endsAt, -pausedAt));
  }
}
