package dev.gridlog.state;

import dev.gridlog.codec.Ghost;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.game.Status;
import dev.gridlog.game.view.Patch;
import dev.gridlog.game.view.View;
import dev.gridlog.state.seats.SeatEvent;
import org.jspecify.annotations.Nullable;

/** What viewers are shown of a {@link SessionState}: all of it, or what one event has changed. */
final class SessionView {
  private SessionView() {}

  static void show(SessionState state, View view) {
    view.put("game", state.type().name())
        .put("status", state.status())
        .put("playedMillis", playedMillisIn(state))
        .put("daily", state.settings().daily())
        .put("ghost", ghostIn(state))
        .put("standings", Standings.shownIn(state));
    state.seats().show(view);
    view.in("board");
    state.board().show(view);
  }

  static void patch(SessionState before, SessionState after, LogEntry cause, Patch patch) {
    patch
        .change("status", before.status(), after.status())
        .change("playedMillis", playedMillisIn(before), playedMillisIn(after));
    if (Standings.mayDiffer(before, after)) {
      patch.change("standings", Standings.shownIn(before), Standings.shownIn(after));
    }
    if (before.status() != after.status()) {
      patch.change("ghost", ghostIn(before), ghostIn(after));
    }
    if (cause.event() instanceof SeatEvent) {
      boolean withGame = before.board() != after.board();
      patch.between(
          view -> showSeats(before, withGame, view), view -> showSeats(after, withGame, view));
    } else {
      before.game().patchTo(after.game(), cause.event(), cause.stamp(), patch);
    }
  }

  private static void showSeats(SessionState state, boolean withGame, View view) {
    state.seats().show(view);
    if (withGame) {
      state.board().show(view);
    }
  }

  private static @Nullable Long playedMillisIn(SessionState state) {
    return state.status() == Status.FINISHED ? state.playedMillis() : null;
  }

  private static @Nullable Ghost ghostIn(SessionState state) {
    Ghost ghost = state.settings().ghost();
    return ghost == null || state.status() == Status.FINISHED ? ghost : ghost.withoutResult();
  }
}
