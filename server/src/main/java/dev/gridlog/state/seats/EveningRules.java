package dev.gridlog.state.seats;

import static dev.gridlog.protocol.ErrorCode.SESSION_FULL;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Skill;
import dev.gridlog.game.contest.Handicap;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import java.util.Map;

/** What the host may do to make an evening of it: bots, handicaps and standings. */
final class EveningRules {
  private static final Map<Skill, String> BOT_NAMES =
      Map.of(
          Skill.BEGINNER,
          "Pip",
          Skill.CASUAL,
          "Milo",
          Skill.STRONG,
          "Vega",
          Skill.CHAMPION,
          "Atlas");

  private EveningRules() {}

  static SeatEvent addBot(Seats seats, SeatCommand.AddBot wish, Context context) {
    Skill skill = requireNonNullElse(wish.skill(), Skill.CASUAL);
    return seatBot(seats, seats.newSeat(), requireNonNull(BOT_NAMES.get(skill)), skill, context);
  }

  private static SeatEvent seatBot(
      Seats seats, PlayerId seat, String name, Skill skill, Context context) {
    if (seats.inUse().keySet().stream().filter(seats.evening()::isBot).count() >= Limits.BOTS) {
      throw new Refusal(SESSION_FULL, phrase("a game has {count} bots at most", Limits.BOTS));
    }
    SeatRules.requireNewSeat(seats, seat);
    return new SeatEvent.BotSeated(seat, SeatRules.unusedName(seats, seat, name, context), skill);
  }

  static Decision<SeatEvent> setHandicap(Seats seats, SeatCommand.SetHandicap wish) {
    SeatRules.requireInUse(seats, wish.player());
    Handicap handicap =
        new Handicap(wish.minLength(), wish.multiplier(), wish.headStart(), wish.given());
    return Decision.unless(
        handicap.equals(seats.evening().handicaps().getOrDefault(wish.player(), Handicap.NONE)),
        new SeatEvent.HandicapSet(wish.player(), handicap));
  }

  /** A bot from the game before keeps its number and its name. */
  static SeatEvent carry(Seats seats, SeatEvent event, Context context) {
    context.requireHost("carry this over");
    if (event instanceof SeatEvent.BotSeated it) {
      return seatBot(seats, it.player(), it.name(), it.skill(), context);
    }
    SeatEvent.StandingsCarried it = (SeatEvent.StandingsCarried) event;
    SeatRules.require(
        seats.evening().earlier().games().isEmpty(), "standings are carried only once");
    SeatRules.require(
        it.games().size() <= Limits.GAMES_IN_STANDINGS
            && it.games().stream().allMatch(game -> isSound(game, it)),
        "games must be up to "
            + Limits.GAMES_IN_STANDINGS
            + ", each with a game's name, and places from 1 for players in names");
    SeatRules.require(
        it.names().keySet().stream().allMatch(SeatRules::isSeatNumber),
        "names must be those of players");
    it.names().values().forEach(UserText::savedName);
    return it;
  }

  private static boolean isSound(
      SeatEvent.StandingsCarried.PlayedGame game, SeatEvent.StandingsCarried all) {
    return game.game().matches("[\\w-]{1,40}")
        && all.names().keySet().containsAll(game.places().keySet())
        && game.places().values().stream().allMatch(place -> place >= 1);
  }
}
