package dev.gridlog.game.undo;

import static dev.gridlog.kakuro.Cells.cellIs;
import static dev.gridlog.kakuro.Cells.digitsAre;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_REDO;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_UNDO;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.testing.Puzzles.TINY;
import static dev.gridlog.testing.Scenario.ann;
import static dev.gridlog.testing.Scenario.bob;
import static dev.gridlog.testing.Scenario.givenKakuro;

import org.junit.jupiter.api.Test;

class UndoTest {
  @Test
  void takesBackOnlyMyOwnMove() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1), bob.sets("r2c3", 2))
        .when(ann.undoes())
        .then(digitsAre("r2c3=2"))
        .when(ann.undoes())
        .thenRefused(NOTHING_TO_UNDO);
  }

  @Test
  void passesOverAMoveThatWasOverwritten() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1), ann.sets("r3c2", 9), bob.sets("r3c2", 3))
        .when(ann.undoes())
        .then(digitsAre("r3c2=3"));
  }

  @Test
  void anOverwrittenMoveIsMineAgainOnceTheOtherUndoes() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1), bob.sets("r2c2", 2))
        .when(ann.undoes())
        .thenRefused(NOTHING_TO_UNDO)
        .when(bob.undoes())
        .then(cellIs("r2c2", "{'digit':1,'by':'p1'}"))
        .when(ann.undoes())
        .then(digitsAre(""));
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
        .then(cellIs("r2c2", "{'digit':1,'by':'p2'}"));
  }

  @Test
  void undoingAClearBringsBackTheDigitAndItsAuthor() {
    givenKakuro(TINY)
        .after(bob.sets("r2c2", 1), ann.clears("r2c2"))
        .when(ann.undoes())
        .then(cellIs("r2c2", "{'digit':1,'by':'p2'}"));
  }

  @Test
  void redoRetracesUndoAndCanBeUndoneAgain() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1), ann.sets("r2c2", 2), ann.undoes(), ann.undoes())
        .when(ann.redoes())
        .then(digitsAre("r2c2=1"))
        .when(ann.redoes())
        .then(digitsAre("r2c2=2"))
        .when(ann.redoes())
        .thenRefused(NOTHING_TO_REDO)
        .when(ann.undoes())
        .then(digitsAre("r2c2=1"));
  }

  @Test
  void onlyMyOwnNewMoveEmptiesMyRedoList() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1), ann.undoes(), bob.sets("r3c3", 1))
        .when(ann.redoes())
        .then(digitsAre("r2c2=1 r3c3=1"))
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
        .then(digitsAre("r2c2=2 r3c3=1"))
        .when(ann.redoes())
        .thenRefused(NOTHING_TO_REDO)
        .after(bob.undoes())
        .when(ann.redoes())
        .then(digitsAre("r2c2=1 r3c3=1"));
  }

  @Test
  void theEventsSayWhatTheyWrite() {
    givenKakuro(TINY)
        .after(bob.sets("r2c2", 2), ann.sets("r2c2", 1))
        .when(ann.undoes())
        .thenAppended(
            "undone {'move':5,'parts':[{'part':'digit','cell':'r2c2','digit':2,'by':'p2'}]}")
        .when(ann.redoes())
        .thenAppended(
            "redone {'undo':6,'parts':[{'part':'digit','cell':'r2c2','digit':1,'by':'p1'}]}")
        .when(ann.types("rewind 1"))
        .thenAppended("rewound {'to':1,'parts':[{'part':'digit','cell':'r2c2'}]}");
  }

  @Test
  void redoWaitsThoughAnotherHasWrittenTheSameDigitBack() {
    givenKakuro(TINY)
        .after(bob.sets("r2c2", 2), ann.sets("r2c2", 1), ann.undoes())
        .after(bob.sets("r2c2", 3), bob.sets("r2c2", 2))
        .when(ann.redoes())
        .thenRefused(NOTHING_TO_REDO);
  }

  @Test
  void redoWaitsForTheFirstMoveOfAGameToComeBack() {
    givenKakuro(TINY)
        .after(bob.sets("r2c2", 2), ann.sets("r2c2", 1), ann.undoes(), bob.undoes())
        .when(ann.redoes())
        .thenRefused(NOTHING_TO_REDO)
        .after(bob.redoes(), ann.redoes())
        .then(digitsAre("r2c2=1"));
  }

  @Test
  void ofAMoveOnSeveralCellsOnlyWhatStillStandsIsUndoneOrRedone() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1), ann.sets("r2c3", 2), ann.sets("r3c2", 3), ann.types("rewind 3"))
        .after(bob.sets("r2c2", 7))
        .when(ann.undoes())
        .then(digitsAre("r2c2=7 r2c3=2 r3c2=3"))
        .after(bob.sets("r2c3", 8))
        .when(ann.redoes())
        .then(digitsAre("r2c2=7 r2c3=8"))
        .when(bob.undoes())
        .then(digitsAre("r2c2=7 r2c3=2"));
  }

  @Test
  void aRewindIsTheHostsAndIsAMoveLikeAnyOther() {
    givenKakuro(TINY)
        .after(bob.sets("r2c2", 1), bob.sets("r2c2", 2), bob.sets("r3c3", 1))
        .when(bob.types("rewind 4"))
        .thenRefused(FORBIDDEN)
        .when(ann.types("rewind 0"))
        .thenRefused(BAD_REQUEST, "seq must be from 1 to 6, the newest event")
        .when(ann.types("rewind 4"))
        .then(digitsAre("r2c2=1"))
        .then(cellIs("r2c2", "{'digit':1,'by':'p2'}"))
        .when(bob.undoes())
        .thenRefused(NOTHING_TO_UNDO)
        .when(ann.undoes())
        .then(digitsAre("r2c2=2 r3c3=1"))
        .when(ann.types("rewind 7"))
        .then(digitsAre("r2c2=1"));
  }

  @Test
  void theCellsOfAnUndoOrARewindAreInTheOrderTheyWereFirstWritten() {
    String cells =
        "[{'part':'digit','cell':'r3c3'},{'part':'digit','cell':'r2c2'},{'part':'digit','cell':'r3c2'}]";
    givenKakuro(TINY)
        .after(ann.sets("r3c3", 1), ann.sets("r2c2", 1), ann.sets("r3c2", 3))
        .when(ann.types("rewind 1"))
        .thenAppended("rewound {'to':1,'parts':" + cells + "}")
        .after(ann.types("rewind 6"))
        .when(ann.undoes())
        .thenAppended("undone {'move':8,'parts':" + cells + "}");
  }

  @Test
  void aSolvedPuzzleTakesNoRedo() {
    givenKakuro(TINY)
        .after(bob.marks("r2c2", 1), bob.undoes(), ann.types("solve"))
        .when(bob.redoes())
        .thenRefused(WRONG_PHASE)
        .when(ann.redoes())
        .thenRefused(NOTHING_TO_REDO);
  }
}
