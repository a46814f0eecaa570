package dev.gridlog.kakuro;

import static dev.gridlog.game.Status.FINISHED;
import static dev.gridlog.game.Status.PLAYING;
import static dev.gridlog.kakuro.Cells.cellIs;
import static dev.gridlog.kakuro.Cells.conflictsAre;
import static dev.gridlog.protocol.ErrorCode.BAD_CELL;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.testing.Puzzles.TINY;
import static dev.gridlog.testing.Scenario.ann;
import static dev.gridlog.testing.Scenario.bob;
import static dev.gridlog.testing.Scenario.given;
import static dev.gridlog.testing.Scenario.givenKakuro;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.GameState;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.grid.Size;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.generator.Generator;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.Scenario;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MovesTest {
  private static final String WIDE =
      """
      #    10\\ 11\\ 12\\
      \\9  .    .    .
      \\24 .    .    .""";

  @Test
  void aDigitCarriesItsAuthor() {
    givenKakuro(TINY).when(bob.sets("R2C2", 1)).then(cellIs("r2c2", "{'digit':1,'by':'p2'}"));
  }

  @Test
  void marksAreAscendingAndOutlastADigit() {
    givenKakuro(TINY)
        .when(ann.marks("r2c2", 3, 1, 3))
        .then(cellIs("r2c2", "{'marks':[1,3]}"))
        .after(ann.sets("r2c2", 1), ann.clears("r2c2"))
        .then(cellIs("r2c2", "{'marks':[1,3]}"))
        .when(ann.marks("r2c2"))
        .then(cellIs("r2c2", null));
  }

  @Test
  void aMoveThatChangesNothingAppendsNothing() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1), ann.marks("r3c2", 1, 3))
        .when(bob.sets("r2c2", 1))
        .thenNothingIsAppended()
        .when(bob.clears("r3c3"))
        .thenNothingIsAppended()
        .when(bob.marks("r3c2", 3, 1))
        .thenNothingIsAppended();
  }

  @Test
  void aRepeatedDigitFlagsOnlyItsCopies() {
    givenKakuro(WIDE)
        .after(ann.sets("r3c2", 8), ann.sets("r3c4", 8), ann.sets("r3c3", 8))
        .then(conflictsAre("r3c2", "r3c3", "r3c4"))
        .after(ann.sets("r3c2", 7), ann.sets("r3c3", 9), ann.sets("r3c4", 8))
        .then(conflictsAre())
        .after(ann.sets("r2c2", 3), ann.clears("r3c3"), ann.clears("r3c4"), ann.sets("r2c3", 3))
        .then(conflictsAre("r2c2", "r2c3"));
  }

  @Test
  void aRunOverItsSumIsFlaggedBeforeItIsFull() {
    givenKakuro(WIDE)
        .after(ann.sets("r2c2", 4), ann.sets("r2c3", 5))
        .then(conflictsAre())
        .when(ann.sets("r2c3", 6))
        .then(conflictsAre("r2c2", "r2c3"));
  }

  @Test
  void aFullRunShortOfItsSumIsFlagged() {
    givenKakuro(WIDE)
        .after(ann.sets("r2c2", 1), ann.sets("r2c3", 2), ann.sets("r2c4", 3))
        .then(conflictsAre("r2c2", "r2c3", "r2c4"))
        .when(ann.clears("r2c4"))
        .then(conflictsAre());
  }

  @Test
  void aGivenCountsInItsRunsAndCannotBeChanged() {
    givenKakuro("# 4\\ 3\\\n\\3 1 .\n\\4 . .")
        .when(ann.sets("r2c3", 1))
        .then(conflictsAre("r2c3"))
        .then(cellIs("r2c2", null))
        .when(ann.clears("r2c2"))
        .thenRefused(BAD_CELL, "r2c2 holds a given digit, which cannot be changed")
        .after(ann.sets("r2c3", 2), ann.sets("r3c2", 3), ann.sets("r3c3", 1))
        .thenStatusIs(FINISHED);
  }

  @Test
  void aRunWithNoClueOnlyNeedsDifferentDigits() {
    givenKakuro("# # #\n\\17 . .\n\\16 . .")
        .after(ann.sets("r2c2", 9), ann.sets("r2c3", 8), ann.sets("r3c2", 9))
        .then(conflictsAre("r2c2", "r3c2"))
        .after(ann.sets("r3c2", 7), ann.sets("r3c3", 9))
        .thenStatusIs(FINISHED);
  }

  @Test
  void onlyTheLastRightDigitFinishes() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1), bob.sets("r2c3", 2), ann.sets("r3c2", 3), bob.sets("r3c3", 2))
        .thenStatusIs(PLAYING)
        .when(bob.sets("r3c3", 1))
        .thenStatusIs(FINISHED)
        .when(ann.clears("r2c2"))
        .thenRefused(WRONG_PHASE)
        .when(ann.undoes())
        .thenStatusIs(PLAYING);
  }

  @Test
  void aRefusalNamesTheCellOrTheField() {
    givenKakuro(TINY)
        .when(ann.sets("r1c2", 1))
        .thenRefused(BAD_CELL, "r1c2 is a clue, not a white cell")
        .when(ann.sets("r1c1", 1))
        .thenRefused(BAD_CELL, "r1c1 is black, not a white cell")
        .when(ann.sets("r0c4", 1))
        .thenRefused(BAD_CELL, "r0c4 is outside the grid, which runs from r1c1 to r3c3")
        .when(ann.sets("b2\u001b", 1))
        .thenRefused(
            BAD_CELL, "cell must name a row and a column, like \"r2c3\", not \"b2<U+001B>\"")
        .when(ann.marks("r2c2", 1, 0))
        .thenRefused(BAD_REQUEST, "digits must be a list of whole numbers from 1 to 9");
    for (Object digit : List.of(0, 10, 1.5, "1", true, 4294967297L, 1e300)) {
      givenKakuro(TINY)
          .when(ann.sets("r2c2", digit))
          .thenRefused(BAD_REQUEST, "digit must be a whole number from 1 to 9");
    }
  }

  @Test
  void everyPublishedPuzzleIsFinishedByItsAnswer() {
    for (JsonNode entry : Puzzles.corpus()) {
      Scenario game = givenKakuro(entry.get("puzzle").asText());
      JsonNode rows = entry.get("solution");
      for (int row = 0; row < rows.size(); row++) {
        String digits = rows.get(row).asText();
        for (int column = 0; column < digits.length(); column++) {
          if (digits.charAt(column) != '#') {
            String cell = "r" + (row + 1) + "c" + (column + 1);
            game.thenStatusIs(PLAYING).after(ann.sets(cell, digits.charAt(column) - '0'));
          }
        }
      }
      game.thenStatusIs(FINISHED);
    }
  }

  @Test
  void aSeedGivesTheSamePuzzleOfTheSizeAndLevelAsked() {
    Map<String, ?> options = Map.of("size", "5x6", "level", "easy", "seed", 7);
    JsonNode board =
        given("kakuro", options).thenBoardHas("level", "'easy'").view(null).get("board");
    Puzzle generated = new Generator(7).next(new Size(5, 6), Level.EASY, TimeLimit.NONE).puzzle();

    assertThat(board.get("grid")).isEqualTo(Wire.tree(GridNotation.write(generated)));
  }

  @Test
  void aCursorIsOnTheGridAndHoldsNothing() {
    GameState<?> state = givenKakuro(TINY).state().board();

    assertThat(state.allowsCursorAt(new Cell(3, 3))).isTrue();
    assertThat(state.allowsCursorAt(new Cell(4, 3))).isFalse();
    assertThat(state.allowsHolding("k1")).isFalse();
  }
}
