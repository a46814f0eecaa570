package dev.gridlog.kakuro;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.deduction.Grade;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.format.Link;
import dev.gridlog.kakuro.puzzle.Flaw;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.PuzzleCheck;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Solutions;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that an editor wants to know of a puzzle.
 *
 * @param solutions absent if the puzzle has flaws, or the solver ran out of time
 * @param differences the cells in which two solutions differ
 * @param link absent if no link can hold the puzzle
 */
record Inspection(
    List<String> grid,
    List<Flaw> flaws,
    Solutions.@Nullable Count solutions,
    List<Cell> differences,
    @Nullable Level level,
    @Nullable String link) {

  static Inspection of(Puzzle puzzle, TimeLimit limit) {
    List<String> grid = GridNotation.write(puzzle);
    List<Flaw> flaws = PuzzleCheck.flaws(puzzle);
    if (!flaws.isEmpty()) {
      return new Inspection(grid, flaws, null, List.of(), null, null);
    }
    flaws = PuzzleCheck.unequalTotals(puzzle).stream().toList();
    Optional<Solutions> found =
        flaws.isEmpty() ? ifPossible(() -> ExactSolver.solve(puzzle, limit)) : Optional.empty();
    return new Inspection(
        grid,
        flaws,
        found.map(Solutions::count).orElse(null),
        found.stream()
            .flatMapToInt(Solutions::differences)
            .mapToObj(puzzle.whiteCells()::get)
            .toList(),
        found
            .filter(solutions -> solutions.count() == Solutions.Count.UNIQUE)
            .flatMap(unique -> ifPossible(() -> Level.of(Grade.of(puzzle, limit))))
            .orElse(null),
        ifPossible(() -> Link.write(puzzle)).orElse(null));
  }

  private static <T> Optional<T> ifPossible(Supplier<T> work) {
    try {
      return Optional.of(work.get());
    } catch (Refusal refused) {
      return Optional.empty();
    }
  }
}
