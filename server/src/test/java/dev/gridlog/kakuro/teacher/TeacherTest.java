package dev.gridlog.kakuro.teacher;

import static dev.gridlog.protocol.ErrorCode.BUSY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.format.PuzzleReader;
import dev.gridlog.kakuro.puzzle.Direction;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.testing.Puzzles;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class TeacherTest {
  private static Teacher teacherOf(Puzzle puzzle) {
    return new Teacher(puzzle, puzzle.givens(), new Cell(1, 1), () -> {});
  }

  @Test
  void saysTheEasiestDeductionInABeginnersWords() {
    List<Teacher.Step> steps = teacherOf(PuzzleReader.read(Puzzles.TINY)).finish();

    assertThat(steps.get(0).lesson().text())
        .isEqualTo("3 across can only be 1 + 2. 4 down can only be 1 + 3. So this cell is 1.");
    assertThat(steps.get(1).lesson().text())
        .isEqualTo("3 across has 1 so far, and one empty cell. So this cell is 2.");
    assertThat(steps.get(0).lesson().runs())
        .containsExactly(
            new Lesson.RunName(new Cell(2, 2), Direction.ACROSS),
            new Lesson.RunName(new Cell(2, 2), Direction.DOWN));
  }

  @Test
  void aHintStopsShortOfTheDigit() {
    assertThat(teacherOf(PuzzleReader.read(Puzzles.TINY)).hint().text())
        .endsWith("That leaves one digit for this cell.");
  }

  @Test
  void saysSoWhenItChooses() {
    Lesson lesson = teacherOf(PuzzleReader.read("# 5\\ 5\\\n\\5 . .\n\\5 . .")).step().lesson();

    assertThat(lesson.technique()).isEqualTo(Technique.CHOICE);
    assertThat(lesson.text()).contains("more than one solution").contains("Choosing");
  }

  @Test
  void finishesEveryPublishedPuzzleWithoutGuessing() {
    Set<Technique> used = new TreeSet<>();
    for (JsonNode entry : Puzzles.corpus()) {
      if (entry.get("unique").asBoolean()) {
        Puzzle puzzle = GridNotation.read(entry.get("puzzle").asText().lines().toList());
        int[] answer =
            puzzle.whiteCells().stream()
                .mapToInt(
                    cell ->
                        entry.get("solution").get(cell.row() - 1).asText().charAt(cell.column() - 1)
                            - '0')
                .toArray();
        int[] placed = puzzle.givens();
        for (Teacher.Step step : teacherOf(puzzle).finish()) {
          placed[puzzle.whiteIndexOf(step.lesson().cell())] = step.digit();
          used.add(step.lesson().technique());
          Puzzles.assertAllows(puzzle, step.lesson(), answer);
        }
        assertThat(placed).as(entry.get("id").asText()).isEqualTo(answer);
      }
    }
    assertThat(used)
        .containsExactlyElementsOf(EnumSet.range(Technique.LAST_CELL, Technique.WHAT_IF));
  }

  @Test
  void stopsAtItsTimeLimit() {
    Puzzle puzzle = PuzzleReader.read(Puzzles.TINY);
    AtomicInteger checks = new AtomicInteger();
    TimeLimit limit =
        () -> {
          if (checks.incrementAndGet() > 3) {
            throw new Refusal(BUSY, "time is up");
          }
        };

    assertThatThrownBy(() -> new Teacher(puzzle, puzzle.givens(), new Cell(1, 1), limit).finish())
        .hasMessage("time is up");
  }
}
