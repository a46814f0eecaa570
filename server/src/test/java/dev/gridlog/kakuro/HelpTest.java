package dev.gridlog.kakuro;

import static dev.gridlog.kakuro.Cells.cellIs;
import static dev.gridlog.kakuro.Cells.digitsAre;
import static dev.gridlog.protocol.ErrorCode.BAD_CELL;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.testing.Puzzles.TINY;
import static dev.gridlog.testing.Scenario.ann;
import static dev.gridlog.testing.Scenario.bob;
import static dev.gridlog.testing.Scenario.given;
import static dev.gridlog.testing.Scenario.givenKakuro;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.game.Status;
import dev.gridlog.protocol.Request;
import dev.gridlog.testing.Scenario;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HelpTest {
  private static final Request ALL = Request.of("candidates").with("all", true);

  private static Request rewindTo(long seq) {
    return Request.of("rewind").with("seq", seq);
  }

  @Test
  void candidatesFollowTheDigitsAndAreNeverPlaced() {
    givenKakuro(TINY)
        .after(ann.sends(ALL))
        .then(cellIs("r2c2", "{'candidates':[1]}"))
        .then(cellIs("r2c3", "{'candidates':[1,2]}"))
        .then(digitsAre(""))
        .after(bob.sets("r2c3", 1))
        .then(cellIs("r2c2", "{'candidates':[]}"))
        .after(
            bob.undoes(),
            ann.sends(Request.of("candidates").with("cell", "r2c3").with("show", false)))
        .then(cellIs("r2c2", "{'candidates':[1]}"))
        .then(cellIs("r2c3", null));
  }

  @Test
  void aCheckFindsTheLastGoodMomentAndAnyoneMayGoBackToIt() {
    givenKakuro(TINY)
        .after(
            ann.sets("r2c2", 9),
            ann.sets("r2c2", 1),
            bob.sets("r3c3", 2),
            bob.marks("r2c3", 5),
            bob.types("check"))
        .thenBoardHas("check", "{'solvable':false,'lastGood':5}")
        .when(bob.sends(rewindTo(4)))
        .thenRefused(FORBIDDEN)
        .when(bob.sends(rewindTo(5)))
        .then(digitsAre("r2c2=1"))
        .then(cellIs("r2c3", null))
        .thenBoardHas("check", null)
        .when(bob.undoes())
        .then(digitsAre("r2c2=1 r3c3=2"));
  }

  @Test
  void aPuzzleWithNoSolutionHasNoGoodMoment() {
    givenKakuro("# 4\\ 4\\\n\\3 . .\n\\5 . .")
        .after(ann.sets("r2c2", 1), ann.types("check"))
        .thenBoardHas("check", "{'solvable':false}")
        .when(ann.types("hint"))
        .thenRefused(WRONG_PHASE, "this puzzle has no solution");
  }

  @Test
  void aRewindNamesAnEventThatHasHappened() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1))
        .when(ann.sends(rewindTo(5)))
        .thenRefused(BAD_REQUEST)
        .when(ann.sends(rewindTo(4)))
        .thenNothingIsAppended();
  }

  @Test
  void aSolveIsOneMove() {
    givenKakuro(TINY)
        .after(bob.sets("r3c3", 1), ann.types("step"), ann.types("solve"))
        .thenStatusIs(Status.FINISHED)
        .when(ann.undoes())
        .then(digitsAre("r3c2=3 r3c3=1"))
        .then(cellIs("r3c2", "{'digit':3,'by':'p1','deduced':true}"))
        .when(ann.redoes())
        .thenStatusIs(Status.FINISHED);
  }

  @Test
  void theSolverWillNotWalkIntoADeadEnd() {
    givenKakuro(TINY).after(ann.sets("r2c2", 2)).when(ann.types("step")).thenRefused(WRONG_PHASE);
  }

  @Test
  void aHintOutlastsMovesThatDoNotTouchIt() {
    Scenario game = givenKakuro(TINY).after(ann.types("hint"), bob.sets("r3c3", 1));
    assertThat(game.view(null).at("/board/hint/cell").asText()).isEqualTo("r2c2");

    game.after(bob.sets("r2c3", 2)).thenBoardHas("hint", null);
  }

  @ParameterizedTest
  @CsvSource({"hints,step", "hints,solve", "none,hint", "none,check", "none,candidates"})
  void helpThatIsOffIsForbidden(String help, String command) {
    given("kakuro", Map.of("puzzle", TINY, "help", help))
        .when(ann.types(command))
        .thenRefused(FORBIDDEN);
  }

  @Test
  void candidatesAreOfOneWhiteCellOrOfAll() {
    givenKakuro(TINY)
        .when(ann.types("candidates"))
        .thenRefused(BAD_REQUEST)
        .when(ann.types("candidates r2c2 all"))
        .thenRefused(BAD_REQUEST)
        .when(ann.types("candidates r1c1"))
        .thenRefused(BAD_CELL)
        .when(ann.types("candidates all show=off"))
        .thenNothingIsAppended()
        .after(ann.types("candidates r2c2"))
        .thenBoardHas("cells", "{'r2c2':{'candidates':[1]}}")
        .thenBoardHas("allCandidates", null)
        .after(ann.types("candidates all"), ann.types("candidates r2c2"))
        .thenBoardHas("allCandidates", "true")
        .after(ann.types("candidates r3c3 show=off"))
        .thenBoardHas("allCandidates", null)
        .after(ann.types("candidates all show=off"))
        .thenBoardHas("cells", "{}");
  }

  @Test
  void aRunWithARepeatedDigitHasNoCandidates() {
    givenKakuro("# # # #\n\\7 . . .\n\\24 . . .")
        .after(ann.types("candidates r2c4"), ann.sets("r2c2", 1))
        .then(cellIs("r2c4", "{'candidates':[2,4]}"))
        .after(ann.sets("r2c3", 1))
        .then(cellIs("r2c4", "{'candidates':[]}"));
  }

  @Test
  void aCheckStandsUntilADigitChanges() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1), ann.types("check"), bob.marks("r2c3", 2))
        .thenBoardHas("check", "{'solvable':true}")
        .when(bob.types("rewind 4"))
        .thenRefused(FORBIDDEN)
        .after(bob.sets("r2c3", 2))
        .thenBoardHas("check", null);
  }

  @Test
  void aGoodMomentIsNeverInTheMiddleOfARewind() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 9), ann.sets("r3c3", 9), ann.sets("r2c2", 1), ann.sets("r3c3", 1))
        .after(ann.sets("r3c3", 8), ann.types("rewind 4"), ann.types("check"))
        .thenBoardHas("check", "{'solvable':false,'lastGood':7}");
    givenKakuro(TINY)
        .after(ann.sets("r3c3", 9), ann.clears("r3c3"), ann.sets("r2c2", 9), ann.types("rewind 4"))
        .after(ann.types("check"))
        .thenBoardHas("check", "{'solvable':false,'lastGood':5}");
  }

  @Test
  void aHintGoesWhenItsOwnCellIsFilledAndAStepsWithTheNextDigit() {
    givenKakuro(TINY)
        .after(ann.types("hint"), ann.sets("r2c2", 1))
        .thenBoardHas("hint", null)
        .after(ann.undoes(), ann.types("step"), bob.marks("r3c3", 1))
        .thenBoardHas("hint/cell", "'r2c2'")
        .after(bob.sets("r3c3", 1))
        .thenBoardHas("hint", null);
  }

  @ParameterizedTest
  @CsvSource({"hint", "step", "solve"})
  void aSolvedPuzzleNeedsNoSolver(String command) {
    givenKakuro(TINY)
        .after(ann.types("solve"))
        .when(ann.types(command))
        .thenRefused(WRONG_PHASE, "the puzzle is solved; undo a move to reopen it");
  }

  @Test
  void aRefusalSaysWhichHelpThereIs() {
    given("kakuro", Map.of("puzzle", TINY, "help", "hints"))
        .after(ann.types("hint"), ann.types("check"))
        .when(ann.types("solve"))
        .thenRefused(FORBIDDEN, "solve is off: this game was made with hints only");
    given("kakuro", Map.of("puzzle", TINY, "help", "none"))
        .after(ann.sets("r2c2", 1), ann.types("rewind 1"))
        .when(ann.types("step"))
        .thenRefused(FORBIDDEN, "step is off: this game was made with no help");
  }

  @Test
  void theSolversWorkIsStaleOnlyOnceADigitHasChanged() {
    Scenario game = givenKakuro(TINY).after(ann.sets("r2c2", 1));
    Object input = game.decisionOn(ann, "hint").slowInput();

    game.after(bob.marks("r2c3", 2), bob.types("chat hi"));
    assertThat(game.decisionOn(ann, "hint").slowInput()).isNotNull().isEqualTo(input);
    game.after(bob.sets("r2c3", 2));
    assertThat(game.decisionOn(ann, "hint").slowInput()).isNotEqualTo(input);
  }
}
