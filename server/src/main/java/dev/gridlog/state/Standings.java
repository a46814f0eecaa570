package dev.gridlog.state;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Status;
import dev.gridlog.limits.Limits;
import dev.gridlog.state.seats.Evening;
import dev.gridlog.state.seats.SeatEvent.StandingsCarried;
import dev.gridlog.state.seats.Seats;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The finished games of a table, this one last, and what they add up to for each player. */
record Standings(List<Played> games, Map<PlayerId, Total> players) {
  /** By place. Any later place gets the last of these. */
  private static final List<Integer> POINTS = List.of(10, 7, 5, 3, 2, 1);

  record Played(String game, @Nullable String watch, Map<PlayerId, Integer> places) {}

  record Total(String name, int wins, int points) {
    Total plus(Total other) {
      return new Total(name, wins + other.wins, points + other.points);
    }
  }

  /** Absent in a first game, unless it was a contest and is over. */
  static @Nullable Standings shownIn(SessionState state) {
    boolean isFirst = state.seats().evening().earlier().games().isEmpty();
    return isFirst && (state.status() != Status.FINISHED || state.board().places().isEmpty())
        ? null
        : of(state, null);
  }

  /** False for most events, such as a move or a chat line, which spares adding them up twice. */
  static boolean mayDiffer(SessionState before, SessionState after) {
    Evening was = before.seats().evening();
    Evening is = after.seats().evening();
    return before.status() != after.status()
        || (after.status() == Status.FINISHED && before.board() != after.board())
        || !before.seats().names().equals(after.seats().names())
        || !was.earlier().equals(is.earlier())
        || !was.removed().equals(is.removed());
  }

  /** {@code watch} is this game's id. */
  static Standings of(SessionState state, @Nullable String watch) {
    Seats seats = state.seats();
    StandingsCarried earlier = seats.evening().earlier();
    List<Played> games = new ArrayList<>();
    for (StandingsCarried.PlayedGame it : earlier.games()) {
      String id = earlier.watches() == null ? "" : earlier.watches().get(games.size());
      games.add(new Played(it.game(), id.isEmpty() ? null : id, new TreeMap<>(it.places())));
    }
    if (state.status() == Status.FINISHED) {
      games.add(new Played(state.type().name(), watch, new TreeMap<>(state.board().places())));
    }
    List<Played> kept =
        games.subList(Math.max(0, games.size() - Limits.GAMES_IN_STANDINGS), games.size());
    Map<PlayerId, String> names = new HashMap<>(earlier.names());
    names.putAll(seats.names());
    Map<PlayerId, Total> players = new TreeMap<>();
    for (Played game : kept) {
      seats.evening().removed().forEach(game.places()::remove);
      game.places()
          .forEach(
              (player, place) ->
                  players.merge(
                      player,
                      new Total(
                          requireNonNull(names.get(player)),
                          place == 1 ? 1 : 0,
                          POINTS.get(Math.min(place, POINTS.size()) - 1)),
                      Total::plus));
    }
    return new Standings(List.copyOf(kept), players);
  }

  StandingsCarried toCarry() {
    Map<PlayerId, String> names = new TreeMap<>();
    players.forEach((player, total) -> names.put(player, total.name()));
    return new StandingsCarried(
        games.stream().map(it -> new StandingsCarried.PlayedGame(it.game(), it.places())).toList(),
        names,
        games.stream().map(it -> requireNonNullElse(it.watch(), "")).toList());
  }
}
