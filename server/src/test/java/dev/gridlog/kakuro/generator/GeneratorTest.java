package dev.gridlog.kakuro.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.grid.Size;
import dev.gridlog.kakuro.deduction.Grade;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.PuzzleCheck;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Solutions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorTest {
  private static Puzzle make(long seed, int rows, int columns, Level level) {
    return new Generator(seed).next(new Size(rows, columns), level, () -> {}).puzzle();
  }

  @ParameterizedTest
  @EnumSource(Level.class)
  void makesEachLevelInEveryShape(Level level) {
    for (int[] size : new int[][] {{5, 5}, {5, 6}, {6, 6}, {11, 5}, {5, 25}, {12, 10}, {13, 13}}) {
      Puzzle puzzle = PuzzleCheck.check(make(7, size[0], size[1], level));

      assertThat(new int[] {puzzle.rows(), puzzle.columns()}).isEqualTo(size);
      assertThat(ExactSolver.solve(puzzle, () -> {}).count()).isEqualTo(Solutions.Count.UNIQUE);
      assertThat(Level.of(Grade.of(puzzle, () -> {}))).isEqualTo(level);
      assertThat(puzzle.givens()).containsOnly(0);
      assertThat(puzzle.runs()).allMatch(run -> run.hasClue() && run.length() > 1);
      assertThat(puzzle.whiteCells())
          .allMatch(
              cell ->
                  puzzle.isWhite(new Cell(size[0] + 2 - cell.row(), size[1] + 2 - cell.column())));
      assertThat(reachable(puzzle)).hasSameSizeAs(puzzle.whiteCells());
    }
  }

  @Test
  void everySizeHasAPattern() {
    Random random = new Random(1);
    for (int rows = 5; rows <= 25; rows++) {
      for (int columns = 5; columns <= 25; columns++) {
        Puzzle blank = CellPattern.random(new Size(rows, columns), random, () -> {}).blank();

        assertThat(blank.runs()).allMatch(run -> run.length() >= 2 && run.length() <= 9);
        assertThat(blank.whiteCells().size()).isGreaterThan((rows - 1) * (columns - 1) * 61 / 100);
      }
    }
  }

  @Test
  void aSeedGivesOnePuzzle() {
    assertThat(make(1, 9, 9, null).squares())
        .isEqualTo(make(1, 9, 9, null).squares())
        .isNotEqualTo(make(2, 9, 9, null).squares());
  }

  @ParameterizedTest
  @ValueSource(strings = {"4x9", "9x26", "13", "big", ""})
  void refusesASizeThatItCannotMake(String size) {
    assertThatThrownBy(() -> Generator.size(size))
        .hasMessageStartingWith("size must be rows by columns, from 5x5 to 25x25");
  }

  private static Set<Cell> reachable(Puzzle puzzle) {
    Set<Cell> reached = new HashSet<>();
    Deque<Cell> open = new ArrayDeque<>(List.of(puzzle.whiteCells().get(0)));
    while (!open.isEmpty()) {
      Cell cell = open.pop();
      if (reached.add(cell)) {
        puzzle.runsThrough(cell).forEach(run -> open.addAll(run.cells()));
      }
    }
    return reached;
  }
}
