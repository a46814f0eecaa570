package dev.gridlog.kakuro;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.teacher.Teacher;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PracticeTest {
  @ParameterizedTest
  @EnumSource(
      value = Technique.class,
      mode = EnumSource.Mode.EXCLUDE,
      names = {"SEARCH", "CHOICE"})
  void theTechniqueIsTheEasiestThatPlacesADigit(Technique technique) {
    for (int seed = 0; seed < 3; seed++) {
      Practice it = Practice.of(technique, new Random(seed), TimeLimit.NONE);
      Puzzle puzzle = GridNotation.read(it.grid());
      int[] digits =
          puzzle.whiteCells().stream()
              .mapToInt(cell -> it.digits().getOrDefault(cell, 0))
              .toArray();
      Map<Cell, Integer> solution =
          puzzle.placed(ExactSolver.solve(puzzle, TimeLimit.NONE).first());

      assertThat(new Teacher(puzzle, digits, it.hint().cell(), TimeLimit.NONE).hint().technique())
          .isEqualTo(technique);
      assertThat(it.answers()).containsEntry(it.step().cell(), it.digit());
      assertThat(it.solution())
          .containsAllEntriesOf(it.answers())
          .hasSize(solution.size() - it.digits().size());
      assertThat(solution).containsAllEntriesOf(it.solution()).containsAllEntriesOf(it.digits());
    }
  }
}
