package dev.gridlog.state;

import dev.gridlog.codec.FirstEvent;
import dev.gridlog.codec.Secrets;
import dev.gridlog.game.Game;
import dev.gridlog.game.Status;
import dev.gridlog.game.contest.HelpUsed;
import dev.gridlog.game.contest.Outcome;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.seats.SeatEvent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What ranks a Daily, beside its outcome. A copy of a game has none, since anyone can write a save.
 *
 * @param contest is the same for the games that are ranked together
 * @param aid the most that was used, even if it was undone
 * @param outcome that of the first finish, after which nothing here changes
 */
public record DailyPlay(String contest, HelpUsed aid, @Nullable Outcome outcome) {
  static <E> @Nullable DailyPlay of(Game<?, ?, E> game, FirstEvent first) {
    String day = first.settings().daily();
    if (day == null) {
      return null;
    }
    Object rules = game.dailyPuzzles().contestOf(game.types().events().cast(first.created()));
    return new DailyPlay(
        Secrets.hashOf(Wire.line(List.of(game.name(), day, rules))), HelpUsed.NONE, null);
  }

  @Nullable DailyPlay after(Object event, RunningGame<?, ?, ?> next, long playedMillis) {
    if (event instanceof SeatEvent.Reopened) {
      return null;
    } else if (outcome != null) {
      return this;
    }
    HelpUsed more = helpIn(next.rules(), event);
    boolean isOver = next.state().status() == Status.FINISHED;
    return new DailyPlay(
        contest,
        more.compareTo(aid) > 0 ? more : aid,
        isOver ? next.state().outcome(playedMillis) : null);
  }

  private static <E> HelpUsed helpIn(Game<?, ?, E> game, Object event) {
    Class<E> own = game.types().events();
    if (own.isInstance(event)) {
      return game.helpIn(own.cast(event));
    } else if (event instanceof SeatEvent.BotSeated) {
      return HelpUsed.SOLVER;
    }
    return event instanceof SeatEvent.HandicapSet ? HelpUsed.HINTS : HelpUsed.NONE;
  }
}
