package dev.gridlog.kakuro.review;

import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Network;
import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The moves of a game, taken down quickly and judged afterwards. For one thread at a time. */
public final class PlayedGame {
  /** More than a full table writes on the largest grid that can be generated. */
  private static final int MOST_DIGITS = 50_000;

  private record Result(
      List<String> grid,
      long cells,
      boolean solvable,
      List<JudgedDigit> digits,
      Map<PlayerId, PlayerReview.Result> players) {}

  private final Puzzle puzzle;
  private final Map<PlayerId, Long> beganAt = new HashMap<>();
  private final Map<PlayerId, Long> wroteAt = new HashMap<>();
  private final Map<PlayerId, Map<Cell, Long>> heat = new TreeMap<>();
  private final Map<Object, List<Move>> moves = new LinkedHashMap<>();
  private final Map<Object, int[]> givens = new HashMap<>();
  private int digits;

  public PlayedGame(Puzzle puzzle) {
    this.puzzle = puzzle;
  }

  /** A player's time counts from the first call. */
  public void begin(PlayerId player, long millis) {
    beganAt.putIfAbsent(player, millis);
  }

  /** Gives the time since the player last wrote anything, and puts it down to the cell, if any. */
  public long think(PlayerId player, long millis, @Nullable Cell about) {
    long thought =
        Math.max(
            0,
            millis
                - requireNonNullElse(
                    wroteAt.put(player, millis), beganAt.getOrDefault(player, 0L)));
    Map<Cell, Long> own = heat.computeIfAbsent(player, nobody -> new LinkedHashMap<>());
    if (about != null) {
      own.merge(about, thought, Long::sum);
    }
    return thought;
  }

  /** {@code before} is the named grid's digits. Those before its first move count as printed. */
  public void add(Object grid, Supplier<int[]> before, Move move) {
    digits += move.digits().size();
    if (digits > MOST_DIGITS) {
      throw new Refusal(
          ErrorCode.TOO_LARGE,
          phrase("a review covers {most, number} changes of a digit at most", MOST_DIGITS));
    }
    givens.computeIfAbsent(grid, first -> before.get());
    moves.computeIfAbsent(grid, first -> new ArrayList<>()).add(move);
  }

  /** Judges the moves up to the last event. Until the game is over, it names no answer. */
  public Object write(List<String> rows, long seq, long millis, boolean isOver, TimeLimit limit) {
    Network network = new Network(puzzle);
    ExactSolver solver = new ExactSolver(network, limit);
    long cells = IntStream.of(puzzle.givens()).filter(given -> given == 0).count();
    if (!solver.isSolvable(puzzle.givens())
        || !givens.values().stream().allMatch(solver::isSolvable)) {
      return new Result(rows, cells, false, List.of(), Map.of());
    }
    Map<PlayerId, PlayerReview> players = new TreeMap<>();
    heat.keySet().forEach(it -> players.put(it, new PlayerReview(beganAt.getOrDefault(it, 0L))));
    List<JudgedDigit> judged = new ArrayList<>();
    moves.forEach(
        (name, made) -> {
          GridReview grid =
              new GridReview(
                  puzzle,
                  new RightDigits(network, requireNonNull(givens.get(name)), limit),
                  it -> requireNonNull(players.get(it)));
          made.forEach(grid::add);
          made.stream().map(Move::by).distinct().forEach(player -> grid.end(player, seq, millis));
          grid.written().forEach(it -> judged.add(it.judged(millis, isOver)));
        });
    judged.sort(Comparator.comparingLong(JudgedDigit::seq));
    Map<PlayerId, List<JudgedDigit>> byPlayer =
        judged.stream().collect(Collectors.groupingBy(JudgedDigit::by));
    Map<PlayerId, PlayerReview.Result> results = new TreeMap<>();
    players.forEach(
        (id, it) ->
            results.put(
                id,
                it.write(
                    puzzle,
                    byPlayer.getOrDefault(id, List.of()),
                    requireNonNull(heat.get(id)),
                    isOver,
                    limit)));
    return new Result(rows, cells, true, judged, results);
  }
}
