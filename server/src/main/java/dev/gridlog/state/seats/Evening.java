package dev.gridlog.state.seats;

import static java.util.Objects.requireNonNull;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Skill;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.contest.Handicap;
import dev.gridlog.game.view.View;
import java.util.List;
import java.util.stream.Stream;
import org.pcollections.TreePMap;

/**
 * What a table takes from game to game, beside its seats.
 *
 * @param removed those who were kicked, and so are left out of the standings
 */
public record Evening(
    TreePMap<PlayerId, BotSeat> bots,
    TreePMap<PlayerId, Handicap> handicaps,
    SeatEvent.StandingsCarried earlier,
    List<PlayerId> removed) {
  static final Evening NEW =
      new Evening(
          TreePMap.<PlayerId, BotSeat>empty(),
          TreePMap.<PlayerId, Handicap>empty(),
          SeatEvent.StandingsCarried.NONE,
          List.of());

  /** {@code lastMove} is a seq. It tells a node that another has made the move it was planning. */
  public record BotSeat(Skill skill, long lastMove) {}

  public boolean isBot(PlayerId player) {
    return bots.containsKey(player);
  }

  Evening after(SeatEvent event, Stamp stamp) {
    if (event instanceof SeatEvent.BotSeated it) {
      return new Evening(
          bots.plus(it.player(), new BotSeat(it.skill(), stamp.seq())),
          handicaps,
          earlier,
          removed);
    } else if (event instanceof SeatEvent.HandicapSet it) {
      return new Evening(
          bots,
          it.handicap().equals(Handicap.NONE)
              ? handicaps.minus(it.player())
              : handicaps.plus(it.player(), it.handicap()),
          earlier,
          removed);
    } else if (event instanceof SeatEvent.PlayerKicked it) {
      return new Evening(
          bots,
          handicaps,
          earlier,
          Stream.concat(removed.stream(), Stream.of(it.player())).toList());
    }
    return event instanceof SeatEvent.StandingsCarried it
        ? new Evening(bots, handicaps, it, removed)
        : this;
  }

  Evening afterMove(PlayerId bot, long seq) {
    return new Evening(
        bots.plus(bot, new BotSeat(requireNonNull(bots.get(bot)).skill(), seq)),
        handicaps,
        earlier,
        removed);
  }

  void show(PlayerId player, View seat) {
    BotSeat bot = bots.get(player);
    seat.flag("bot", bot != null)
        .put("skill", bot == null ? null : bot.skill())
        .put("handicap", handicaps.get(player));
  }
}
