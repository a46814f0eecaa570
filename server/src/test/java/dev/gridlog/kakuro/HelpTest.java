package dev.gridlog.kakuro;

import static dev.gridlog.kakuro.Scenario.ann;
import static dev.gridlog.kakuro.Scenario.bob;
import static dev.gridlog.kakuro.Scenario.givenKakuro;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.testing.Puzzles.TINY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.game.Status;
import dev.gridlog.protocol.Request;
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
        .thenCellIs("r2c2", "{'candidates':[1]}")
        .thenCellIs("r2c3", "{'candidates':[1,2]}")
        .thenDigitsAre("")
        .after(bob.sets("r2c3", 1))
        .thenCellIs("r2c2", "{'candidates':[]}")
        .after(
            bob.undoes(),
            ann.sends(Request.of("candidates").with("cell", "r2c3").with("show", false)))
        .thenCellIs("r2c2", "{'candidates':[1]}")
        .thenCellIs("r2c3", null);
  }

  @Test
  void aCheckFindsTheLastGoodMomentAndAnyoneMayGoBackToIt() {
    givenKakuro(TINY)
        .after(
            ann.sets("r2c2", 9),
            ann.sets("r2c2", 1),
            bob.sets("r3c3", 2),
            bob.marks("r2c3", 5),
            bob.asks("check"))
        .thenBoardHas("check", "{'solvable':false,'lastGood':3}")
        .when(bob.sends(rewindTo(2)))
        .thenRefused(FORBIDDEN)
        .when(bob.sends(rewindTo(3)))
        .thenDigitsAre("r2c2=1")
        .thenCellIs("r2c3", null)
        .thenBoardHas("check", null)
        .when(bob.undoes())
        .thenDigitsAre("r2c2=1 r3c3=2");
  }

  @Test
  void aPuzzleWithNoSolutionHasNoGoodMoment() {
    givenKakuro("# 4\\ 4\\\n\\3 . .\n\\5 . .")
        .after(ann.sets("r2c2", 1), ann.asks("check"))
        .thenBoardHas("check", "{'solvable':false}")
        .when(ann.asks("hint"))
        .thenRefused(WRONG_PHASE, "this puzzle has no solution");
  }

  @Test
  void aRewindNamesAnEventThatHasHappened() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1))
        .when(ann.sends(rewindTo(3)))
        .thenRefused(BAD_REQUEST)
        .when(ann.sends(rewindTo(2)))
        .thenNothingIsAppended();
  }

  @Test
  void aSolveIsOneMove() {
    givenKakuro(TINY)
        .after(bob.sets("r3c3", 1), ann.asks("step"), ann.asks("solve"))
        .thenStatusIs(Status.FINISHED)
        .when(ann.undoes())
        .thenDigitsAre("r3c2=3 r3c3=1")
        .thenCellIs("r3c2", "{'digit':3,'by':'p1','deduced':true}")
        .when(ann.redoes())
        .thenStatusIs(Status.FINISHED);
  }

  @Test
  void theSolverWillNotWalkIntoADeadEnd() {
    givenKakuro(TINY).after(ann.sets("r2c2", 2)).when(ann.asks("step")).thenRefused(WRONG_PHASE);
  }

  @Test
  void aHintOutlastsMovesThatDoNotTouchIt() {
    Scenario game = givenKakuro(TINY).after(ann.asks("hint"), bob.sets("r3c3", 1));
    assertThat(game.board("hint").get("cell").asText()).isEqualTo("r2c2");

    game.after(bob.sets("r2c3", 2)).thenBoardHas("hint", null);
  }

  @ParameterizedTest
  @CsvSource({"hints,step", "hints,solve", "none,hint", "none,check", "none,candidates"})
  void helpThatIsOffIsForbidden(String help, String command) {
    givenKakuro(TINY, Map.of("help", help)).when(ann.asks(command)).thenRefused(FORBIDDEN);
  }
}
