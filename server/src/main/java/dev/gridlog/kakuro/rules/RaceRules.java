package dev.gridlog.kakuro.rules;

import static dev.gridlog.game.Decision.requirePhase;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Status;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.rules.KakuroCommand.*;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Solutions;
import dev.gridlog.kakuro.state.KakuroEvent;
import dev.gridlog.kakuro.state.KakuroEvent.*;
import dev.gridlog.kakuro.state.KakuroEvent.CountdownStarted;
import dev.gridlog.kakuro.state.KakuroEvent.RaceStarted;
import dev.gridlog.kakuro.state.KakuroState;
import dev.gridlog.kakuro.state.Race;
import dev.gridlog.protocol.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Starts a race, with the digits that handicaps give, and ends it. */
final class RaceRules {
  private RaceRules() {}

  static Decision<KakuroEvent> start(KakuroState state, int countdown, Context context) {
    Race race = raceOf(state, "start");
    requirePhase(
        race.status() == Status.WAITING && race.startsAt() == null,
        phrase("the race has been started already"));
    long startsAt = context.at() + countdown * 1_000L;
    Puzzle puzzle = race.setup().puzzle();
    List<Cell> blanks = puzzle.whiteCells().stream().filter(it -> puzzle.given(it) == 0).toList();
    Map<PlayerId, Integer> counts = new TreeMap<>();
    race.racers()
        .forEach(
            (player, it) -> {
              if (!it.left() && it.handicap().given() != null) {
                counts.put(player, Math.min(it.handicap().given(), blanks.size() / 2));
              }
            });
    if (counts.isEmpty()) {
      return Decision.of(
          countdown == 0 ? new RaceStarted(null) : new CountdownStarted(startsAt, null));
    }
    Function<TimeLimit, Map<PlayerId, Map<Cell, Integer>>> given =
        limit -> digitsFor(counts, blanks, puzzle, limit);
    Decision.Computed<KakuroEvent> decision =
        countdown == 0
            ? Decision.computed(
                RaceStarted.class,
                limit -> List.of(new RaceStarted(given.apply(limit))),
                it -> requireWithin(counts, it.given(), puzzle))
            : Decision.computed(
                CountdownStarted.class,
                limit -> List.of(new CountdownStarted(startsAt, given.apply(limit))),
                it -> requireWithin(counts, it.given(), puzzle));
    return decision.slowly(counts);
  }

  /** They are spread evenly over the grid. A puzzle with no solution gives none. */
  private static Map<PlayerId, Map<Cell, Integer>> digitsFor(
      Map<PlayerId, Integer> counts, List<Cell> blanks, Puzzle puzzle, TimeLimit limit) {
    Solutions found = ExactSolver.solve(puzzle, limit);
    Map<PlayerId, Map<Cell, Integer>> given = new TreeMap<>();
    if (found.count() != Solutions.Count.NONE) {
      counts.forEach(
          (player, count) -> {
            Map<Cell, Integer> own = new LinkedHashMap<>();
            for (int i = 0; i < count; i++) {
              Cell cell = blanks.get((2 * i + 1) * blanks.size() / (2 * count));
              own.put(cell, found.first()[puzzle.whiteIndexOf(cell)]);
            }
            given.put(player, own);
          });
    }
    return given;
  }

  private static void requireWithin(
      Map<PlayerId, Integer> counts,
      @Nullable Map<PlayerId, Map<Cell, Integer>> given,
      Puzzle puzzle) {
    requireNonNullElse(given, Map.<PlayerId, Map<Cell, Integer>>of())
        .forEach(
            (player, own) -> {
              own.keySet().forEach(cell -> KakuroRules.writable(puzzle, cell));
              if (own.size() > counts.getOrDefault(player, -1)
                  || own.values().stream().anyMatch(it -> it < 1 || it > 9)) {
                throw new Refusal(
                    BAD_REQUEST,
                    "given must be digits from 1 to 9, and no more than a handicap allows");
              }
            });
  }

  /**
   * The solution goes into the event, to rank those who have not finished by their right digits.
   */
  static Decision<KakuroEvent> finish(KakuroState state) {
    requireRunning(raceOf(state, "finish"));
    Puzzle puzzle = state.setup().puzzle();
    return Decision.<KakuroEvent, RaceEnded>computed(
            RaceEnded.class,
            limit -> List.of(new RaceEnded(onlySolution(puzzle, limit))),
            it -> {
              if (it.solution() != null
                  && !it.solution().matches("[1-9]{" + puzzle.whiteCells().size() + "}")) {
                throw new Refusal(
                    BAD_REQUEST, phrase("solution must have a digit for each white cell"));
              }
            })
        .slowly(puzzle);
  }

  private static @Nullable String onlySolution(Puzzle puzzle, TimeLimit limit) {
    try {
      Solutions found = ExactSolver.solve(puzzle, limit);
      return found.count() == Solutions.Count.UNIQUE
          ? IntStream.of(found.first()).mapToObj(Integer::toString).collect(Collectors.joining())
          : null;
    } catch (Refusal outOfTime) {
      // The race must end all the same.
      return null;
    }
  }

  private static Race raceOf(KakuroState state, String command) {
    requirePhase(
        state instanceof Race,
        phrase("{command} is for races, and this game is co-operative", command));
    return (Race) state;
  }

  static void requireRunning(Race race) {
    requirePhase(race.status() != Status.WAITING, phrase("the race has not begun"));
    requirePhase(race.status() != Status.FINISHED, phrase("the race is over"));
  }
}
