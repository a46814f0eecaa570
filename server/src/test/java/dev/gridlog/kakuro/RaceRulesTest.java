package dev.gridlog.kakuro;

import static dev.gridlog.game.Status.FINISHED;
import static dev.gridlog.game.Status.PLAYING;
import static dev.gridlog.game.Status.WAITING;
import static dev.gridlog.game.view.Viewer.REPLAY;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.testing.PlayedLog.START;
import static dev.gridlog.testing.Puzzles.TINY;
import static dev.gridlog.testing.Scenario.ann;
import static dev.gridlog.testing.Scenario.bob;
import static dev.gridlog.testing.Scenario.cat;
import static dev.gridlog.testing.Scenario.given;
import static dev.gridlog.testing.Scenario.givenKakuro;
import static dev.gridlog.testing.Scenario.millisPass;
import static dev.gridlog.testing.Scenario.theGameIsCopied;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.testing.Scenario;
import dev.gridlog.testing.Scenario.Act;
import dev.gridlog.testing.Scenario.Player;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RaceRulesTest {
  private static Scenario givenARace() {
    return given("kakuro", Map.of("puzzle", TINY, "mode", "race"));
  }

  private static Scenario givenARunningRace() {
    return givenARace().after(ann.types("start"));
  }

  private static Act[] solvedBy(Player racer) {
    return new Act[] {
      racer.sets("r2c2", 1), racer.sets("r2c3", 2), racer.sets("r3c2", 3), racer.sets("r3c3", 1)
    };
  }

  @Test
  void nobodyMovesUntilTheHostStartsIt() {
    givenARace()
        .thenStatusIs(WAITING)
        .when(ann.sets("r2c2", 1))
        .thenRefused(WRONG_PHASE, "the race has not begun")
        .when(ann.undoes())
        .thenRefused(WRONG_PHASE)
        .when(ann.types("finish"))
        .thenRefused(WRONG_PHASE)
        .when(bob.types("start"))
        .thenRefused(FORBIDDEN, "only the host may start")
        .when(ann.types("start"))
        .thenAppended("race_started")
        .thenStatusIs(PLAYING)
        .when(ann.types("start"))
        .thenRefused(WRONG_PHASE, "the race has been started already");
  }

  @Test
  void aCountdownStartsItOnTime() {
    givenARace()
        .when(ann.types("start 61"))
        .thenRefused(BAD_REQUEST)
        .after(ann.types("start 3"))
        .thenBoardHas("startsAt", "" + (START + 3_000))
        .when(ann.types("start"))
        .thenRefused(WRONG_PHASE)
        .when(millisPass(2_999))
        .thenNothingIsAppended()
        .when(millisPass(1))
        .thenAppended("race_started")
        .thenBoardHas("startedAt", "" + (START + 3_000));
  }

  @Test
  void othersSeeOnlyHowManyCellsARacerHasFilled() {
    givenARunningRace()
        .after(ann.sets("r2c2", 1), bob.sets("r2c2", 2), bob.marks("r3c3", 4))
        .thenSeenBy(ann.id(), "/board/cells", "{'r2c2':{'digit':1,'by':'p1'}}")
        .thenSeenBy(ann.id(), "/players/p2", "{'name':'Bob','filled':1}")
        .thenBoardHas("cells", "{}")
        .thenSeenBy(
            REPLAY, "/players/p2/cells", "{'r2c2':{'digit':2,'by':'p2'},'r3c3':{'marks':[4]}}")
        .then(game -> assertThat(game.state().board().allowsCursorAt(new Cell(2, 2))).isFalse());
  }

  @Test
  void eachRacerUndoesOnTheirOwnGrid() {
    givenARunningRace()
        .after(ann.sets("r2c2", 1), bob.sets("r2c2", 2), ann.undoes())
        .thenSeenBy(ann.id(), "/board/cells", "{}")
        .thenSeenBy(bob.id(), "/board/cells/r2c2/digit", "2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"candidates all", "check", "hint", "step", "solve", "rewind 1"})
  void thereIsNoHelpWhateverTheOptionsSay(String line) {
    given("kakuro", Map.of("puzzle", TINY, "mode", "race", "help", "all"))
        .after(ann.types("start"))
        .thenBoardHas("help", "'none'")
        .when(ann.types(line))
        .thenRefused(FORBIDDEN);
  }

  @Test
  void racersAreRankedAsTheyFinishAndTheLastEndsIt() {
    givenARunningRace()
        .after(millisPass(4_000))
        .after(solvedBy(bob))
        .thenStateHas("/players/p2", "{'name':'Bob','filled':4,'rank':1,'millis':4000}")
        .when(bob.undoes())
        .thenRefused(WRONG_PHASE, "you have finished; the others are still racing")
        .after(millisPass(1_000))
        .after(solvedBy(ann))
        .thenStatusIs(FINISHED)
        .thenStateHas("/players/p1/rank", "2")
        .thenStateHas("/players/p1/millis", "5000")
        .thenStateHas("/players/p2/cells/r3c2", "{'digit':3,'by':'p2'}");
  }

  @Test
  void theHostMayEndItEarlyWhichShowsEveryGrid() {
    givenARunningRace()
        .after(bob.sets("r2c2", 2))
        .when(bob.types("finish"))
        .thenRefused(FORBIDDEN)
        .after(ann.types("finish"))
        .thenStatusIs(FINISHED)
        .thenStateHas(
            "/players/p2",
            "{'name':'Bob','filled':1,'right':0,'cells':{'r2c2':{'digit':2,'by':'p2'}}}")
        .when(bob.sets("r2c3", 1))
        .thenRefused(WRONG_PHASE, "the race is over")
        .when(bob.undoes())
        .thenRefused(WRONG_PHASE)
        .after(cat.joins())
        .thenStateHas("/players/p3", "{'name':'Cat'}")
        .after(cat.types("leave"))
        .thenStatusIs(FINISHED);
  }

  @Test
  void aLatecomerStartsAtOnceAndIsWaitedFor() {
    givenARunningRace()
        .after(solvedBy(ann))
        .after(cat.joins(), cat.sets("r2c2", 1))
        .after(solvedBy(bob))
        .thenStatusIs(PLAYING);
  }

  @Test
  void aRacerWhoLeavesOrIsKickedIsNotWaitedFor() {
    for (Act exit : List.of(bob.types("leave"), ann.types("kick p2"))) {
      givenARunningRace().after(solvedBy(ann)).when(exit).thenStatusIs(FINISHED);
    }
    givenARunningRace().after(solvedBy(ann)).when(ann.types("release p2")).thenStatusIs(PLAYING);
  }

  @Test
  void itGoesOnIfAllLeaveBeforeAnyoneHasFinished() {
    givenARunningRace().after(ann.types("leave"), bob.types("leave")).thenStatusIs(PLAYING);
  }

  @Test
  void aCopyKeepsItsClocksStillUntilSomeoneSitsDown() {
    givenARace()
        .after(ann.types("start 3"), theGameIsCopied(), millisPass(10_000), ann.joins())
        .thenBoardHas("startsAt", null)
        .after(
            ann.types("start 3"),
            millisPass(3_000),
            theGameIsCopied(),
            millisPass(10_000),
            ann.joins())
        .thenBoardHas("startedAt", "" + (START + 23_000))
        .after(ann.types("finish"), theGameIsCopied(), millisPass(10_000), ann.joins())
        .thenBoardHas("startedAt", "" + (START + 23_000));
  }

  @Test
  void aSharedGridIsNeitherStartedNorFinished() {
    givenKakuro(TINY)
        .when(ann.types("start"))
        .thenRefused(WRONG_PHASE, "start is for races, and this game is co-operative")
        .when(ann.types("finish"))
        .thenRefused(WRONG_PHASE);
  }
}
