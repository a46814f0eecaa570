package dev.gridlog.kakuro;

import static dev.gridlog.kakuro.Scenario.ann;
import static dev.gridlog.kakuro.Scenario.bob;
import static dev.gridlog.kakuro.Scenario.givenKakuro;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_REDO;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_UNDO;
import static dev.gridlog.testing.Puzzles.TINY;

import org.junit.jupiter.api.Test;

class UndoTest {
  @Test
  void takesBackOnlyMyOwnMove() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1), bob.sets("r2c3", 2))
        .when(ann.undoes())
        .thenDigitsAre("r2c3=2")
        .when(ann.undoes())
        .thenRefused(NOTHING_TO_UNDO);
  }

  @Test
  void passesOverAMoveThatWasOverwritten() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1), ann.sets("r3c2", 9), bob.sets("r3c2", 3))
        .when(ann.undoes())
        .thenDigitsAre("r3c2=3");
  }

  @Test
  void anOverwrittenMoveIsMineAgainOnceTheOtherUndoes() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1), bob.sets("r2c2", 2))
        .when(ann.undoes())
        .thenRefused(NOTHING_TO_UNDO)
        .when(bob.undoes())
        .thenCellIs("r2c2", "{'digit':1,'by':'p1'}")
        .when(ann.undoes())
        .thenDigitsAre("");
  }

  @Test
  void theSameDigitWrittenByAnotherIsNotMine() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1), bob.sets("r2c2", 2), bob.sets("r2c2", 1))
        .when(ann.undoes())
        .thenRefused(NOTHING_TO_UNDO);
  }

  @Test
  void aDigitAndMarksAreUndoneApart() {
    givenKakuro(TINY)
        .after(ann.marks("r2c2", 1, 2), bob.sets("r2c2", 1))
        .when(ann.undoes())
        .thenCellIs("r2c2", "{'digit':1,'by':'p2'}");
  }

  @Test
  void undoingAClearBringsBackTheDigitAndItsAuthor() {
    givenKakuro(TINY)
        .after(bob.sets("r2c2", 1), ann.clears("r2c2"))
        .when(ann.undoes())
        .thenCellIs("r2c2", "{'digit':1,'by':'p2'}");
  }

  @Test
  void redoRetracesUndoAndCanBeUndoneAgain() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1), ann.sets("r2c2", 2), ann.undoes(), ann.undoes())
        .when(ann.redoes())
        .thenDigitsAre("r2c2=1")
        .when(ann.redoes())
        .thenDigitsAre("r2c2=2")
        .when(ann.redoes())
        .thenRefused(NOTHING_TO_REDO)
        .when(ann.undoes())
        .thenDigitsAre("r2c2=1");
  }

  @Test
  void onlyMyOwnNewMoveEmptiesMyRedoList() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1), ann.undoes(), bob.sets("r3c3", 1))
        .when(ann.redoes())
        .thenDigitsAre("r2c2=1 r3c3=1")
        .after(ann.undoes(), ann.marks("r2c3", 2))
        .when(ann.redoes())
        .thenRefused(NOTHING_TO_REDO);
  }

  @Test
  void redoWaitsUntilTheCellIsAsTheUndoLeftIt() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1), ann.sets("r3c3", 1), ann.undoes(), ann.undoes())
        .after(bob.sets("r2c2", 2))
        .when(ann.redoes())
        .thenDigitsAre("r2c2=2 r3c3=1")
        .when(ann.redoes())
        .thenRefused(NOTHING_TO_REDO)
        .after(bob.undoes())
        .when(ann.redoes())
        .thenDigitsAre("r2c2=1 r3c3=1");
  }
}
