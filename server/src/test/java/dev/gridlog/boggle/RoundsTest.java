package dev.gridlog.boggle;

import static dev.gridlog.game.Status.FINISHED;
import static dev.gridlog.game.Status.PLAYING;
import static dev.gridlog.game.Status.WAITING;
import static dev.gridlog.game.view.Viewer.REPLAY;
import static dev.gridlog.protocol.ErrorCode.ALREADY_FOUND;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_UNDO;
import static dev.gridlog.protocol.ErrorCode.NOT_A_WORD;
import static dev.gridlog.protocol.ErrorCode.NOT_ON_BOARD;
import static dev.gridlog.protocol.ErrorCode.TOO_SHORT;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.testing.PlayedLog.START;
import static dev.gridlog.testing.Scenario.ann;
import static dev.gridlog.testing.Scenario.bob;
import static dev.gridlog.testing.Scenario.cat;
import static dev.gridlog.testing.Scenario.given;
import static dev.gridlog.testing.Scenario.millisPass;
import static dev.gridlog.testing.Scenario.theGameIsCopied;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.boggle.words.Points;
import dev.gridlog.testing.Scenario;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The word list has emu, duke, gummed, sedum and smug, which are all on the grid. */
class RoundsTest {
  private static Scenario givenBoggle(Map<String, ?> options) {
    Map<String, Object> all = new HashMap<>(options);
    all.putIfAbsent("grid", "mmg/eus/kde");
    return given("boggle", all);
  }

  private static Scenario givenARound() {
    return givenBoggle(Map.of("seconds", 60, "rounds", 2)).after(ann.types("start"));
  }

  @Test
  void theTilesAreHiddenUntilTheHostStarts() {
    givenBoggle(Map.of())
        .thenStatusIs(WAITING)
        .thenStateHas(
            "/board",
            "{'size':3,'seconds':180,'minLength':3,'rounds':1,'cancelShared':true,'round':0,'words':{}}")
        .when(ann.types("word emu"))
        .thenRefused(WRONG_PHASE, "no round is under way")
        .when(bob.types("start"))
        .thenRefused(FORBIDDEN)
        .after(ann.types("start"))
        .thenStatusIs(PLAYING)
        .thenBoardHas("tiles", "[['m','m','g'],['e','u','s'],['k','d','e']]")
        .thenBoardHas("wordCount", "5")
        .thenBoardHas("possiblePoints", "8")
        .when(ann.types("start"))
        .thenRefused(WRONG_PHASE, "the round has been started already");
  }

  @Test
  void theClockStartsAndEndsARound() {
    givenBoggle(Map.of("seconds", 60))
        .after(ann.types("start 3"))
        .thenBoardHas("startsAt", "" + (START + 3_000))
        .thenBoardHas("tiles", null)
        .when(ann.types("start"))
        .thenRefused(WRONG_PHASE)
        .when(millisPass(3_000))
        .thenAppended("round_started")
        .thenBoardHas("endsAt", "" + (START + 63_000))
        .after(millisPass(59_999), bob.types("word emu"))
        .when(millisPass(1))
        .thenAppended("round_ended")
        .thenStatusIs(FINISHED)
        .when(ann.types("start"))
        .thenRefused(WRONG_PHASE, "the last round has been played");
  }

  @Test
  void anUntimedRoundLastsUntilTheHostEndsIt() {
    givenBoggle(Map.of("seconds", 0))
        .when(ann.types("finish"))
        .thenRefused(WRONG_PHASE)
        .after(
            ann.types("start"), ann.types("pause"), ann.types("pause off"), millisPass(86_400_000))
        .thenBoardHas("endsAt", null)
        .when(bob.types("finish"))
        .thenRefused(FORBIDDEN)
        .when(ann.types("finish"))
        .thenStatusIs(FINISHED);
  }

  @Test
  void aWordIsCheckedForLengthThenPathThenListThenRepeat() {
    givenARound()
        .when(ann.types("word zz"))
        .thenRefused(TOO_SHORT, "a word needs at least 3 letters")
        .when(ann.types("word zzz"))
        .thenRefused(NOT_ON_BOARD)
        .when(ann.types("word uke"))
        .thenRefused(NOT_A_WORD)
        .when(ann.types("word ÉMU"))
        .thenAppended("word_found {'word':'emu','points':1}")
        .when(ann.types("word emu"))
        .thenRefused(ALREADY_FOUND)
        .when(bob.types("word emu"))
        .thenAccepted();
  }

  @ParameterizedTest
  @CsvSource({"2,0", "3,1", "4,1", "5,2", "6,3", "7,5", "8,11", "16,11"})
  void longerWordsAreWorthMore(int letters, int points) {
    assertThat(Points.of("a".repeat(letters))).isEqualTo(points);
  }

  @Test
  void othersSeeOnlyHowManyWordsAPlayerHas() {
    givenARound()
        .after(ann.types("word gummed"))
        .thenSeenBy(ann.id(), "/board/words", "{'gummed':{'points':3,'kind':'rare'}}")
        .thenSeenBy(bob.id(), "/board/words", "{}")
        .thenSeenBy(bob.id(), "/players/p1", "{'name':'Ann','found':1,'score':0}")
        .thenSeenBy(REPLAY, "/players/p1/words", "{'gummed':{'points':3,'kind':'rare'}}");
  }

  @Test
  void aSharedWordIsCancelledAndTheRestAreListedAsMissed() {
    givenARound()
        .after(ann.types("word gummed"), ann.types("word emu"), bob.types("word emu"))
        .after(ann.types("finish"))
        .thenStatusIs(WAITING)
        .thenBoardHas(
            "results/p1",
            "{'score':3,'words':{'gummed':{'points':3,'kind':'rare'},'emu':{'points':0,'shared':true}}}")
        .thenBoardHas("results/p2/score", "0")
        .thenBoardHas("missed", "['duke','smug','sedum']")
        .thenBoardHas("missedEveryday", "2");
  }

  @Test
  void aSharedWordCountsIfTheOptionsSaySo() {
    givenBoggle(Map.of("cancelShared", false))
        .after(
            ann.types("start"), ann.types("word emu"), bob.types("word emu"), ann.types("finish"))
        .thenBoardHas("results/p2", "{'score':1,'words':{'emu':{'points':1}}}");
  }

  @Test
  void scoresRunOnAndListsBeginAgain() {
    givenARound()
        .after(ann.types("word gummed"), ann.types("finish"), ann.types("start 1"))
        .thenBoardHas("results", null)
        .thenBoardHas("tiles", null)
        .after(millisPass(1_000))
        .thenBoardHas("round", "2")
        .thenStateHas("/players/p1", "{'name':'Ann','found':0,'score':3}")
        .when(ann.undoes())
        .thenRefused(NOTHING_TO_UNDO)
        .after(ann.types("finish"))
        .thenStatusIs(FINISHED)
        .thenStateHas("/players/p1/score", "3");
  }

  @Test
  void someoneWhoLeftIsInTheResultsOnlyWithWords() {
    givenARound()
        .after(
            cat.joins(),
            cat.types("word emu"),
            cat.types("leave"),
            bob.types("leave"),
            ann.types("finish"))
        .thenBoardHas(
            "results",
            "{'p1':{'score':0,'words':{}},'p3':{'score':1,'words':{'emu':{'points':1}}}}");
  }

  @Test
  void undoWithdrawsAWordButOnlyDuringPlay() {
    givenARound()
        .after(ann.types("word emu"), bob.types("word emu"), ann.undoes())
        .thenSeenBy(ann.id(), "/board/words", "{}")
        .thenStateHas("/players/p2/found", "1")
        .after(ann.redoes())
        .thenStateHas("/players/p1/found", "1")
        .when(ann.types("rewind 1"))
        .thenRefused(FORBIDDEN, "rewind is off in Boggle")
        .after(ann.types("finish"))
        .when(ann.undoes())
        .thenRefused(WRONG_PHASE);
  }

  @Test
  void aPauseHidesTheTilesAndStopsTheClock() {
    givenARound()
        .after(millisPass(10_000), bob.types("word emu"))
        .when(bob.types("pause"))
        .thenRefused(FORBIDDEN)
        .when(ann.types("pause off"))
        .thenNothingIsAppended()
        .after(ann.types("pause"), millisPass(500_000))
        .thenBoardHas("paused", "true")
        .thenBoardHas("millisLeft", "50000")
        .thenBoardHas("tiles", null)
        .thenBoardHas("endsAt", null)
        .when(ann.types("pause"))
        .thenNothingIsAppended()
        .when(bob.types("word duke"))
        .thenRefused(WRONG_PHASE, "the round is paused")
        .when(bob.undoes())
        .thenRefused(WRONG_PHASE)
        .after(ann.types("pause off"))
        .thenBoardHas("endsAt", "" + (START + 560_000))
        .after(ann.types("pause"), ann.types("finish"))
        .thenBoardHas("paused", null)
        .when(ann.types("pause"))
        .thenRefused(WRONG_PHASE);
  }

  @Test
  void aCopyKeepsTheTimeThatWasLeft() {
    givenARound()
        .after(theGameIsCopied(), millisPass(500_000), ann.joins())
        .thenBoardHas("endsAt", "" + (START + 560_000))
        .after(ann.types("pause"), theGameIsCopied(), millisPass(500_000), ann.joins())
        .thenBoardHas("millisLeft", "60000");
  }

  @Test
  void anAppealIsForAnUnlistedWordOnTheBoardAfterTheRound() {
    givenARound()
        .when(bob.types("appeal uke"))
        .thenRefused(WRONG_PHASE)
        .after(ann.types("finish"))
        .when(bob.types("appeal emu"))
        .thenRefused(WRONG_PHASE, "\"emu\" is in the word list, so it had to be entered in time")
        .when(bob.types("appeal zzz"))
        .thenRefused(NOT_ON_BOARD)
        .after(bob.types("appeal uke"), ann.types("appeal uke"))
        .when(bob.types("appeal uke"))
        .thenNothingIsAppended()
        .thenBoardHas("appeals", "{'uke':['p2','p1']}");
  }

  @Test
  void theHostAcceptsAWordForThoseWhoAsked() {
    givenARound()
        .after(ann.types("finish"), bob.types("appeal uke"))
        .when(bob.types("accept uke"))
        .thenRefused(FORBIDDEN)
        .when(ann.types("accept uke"))
        .thenAppended("word_accepted {'word':'uke','points':1,'players':['p2']}")
        .thenStateHas("/players/p2/score", "1")
        .thenBoardHas("results/p2", "{'score':1,'words':{'uke':{'points':1,'kind':'accepted'}}}")
        .thenBoardHas("appeals", null)
        .when(bob.types("appeal uke"))
        .thenRefused(ALREADY_FOUND)
        .when(ann.types("accept uke p2"))
        .thenRefused(ALREADY_FOUND)
        .when(ann.types("accept uke"))
        .thenNothingIsAppended()
        .when(ann.types("accept uke p1"))
        .thenAppended("word_accepted {'word':'uke','points':1,'players':['p1']}")
        .thenBoardHas(
            "results/p2",
            "{'score':0,'words':{'uke':{'points':0,'shared':true,'kind':'accepted'}}}");
  }

  @Test
  void theHostMayNameOneMorePlayer() {
    givenARound()
        .after(ann.types("finish"), bob.types("appeal uke"))
        .when(ann.types("accept uke p3"))
        .thenRefused(BAD_REQUEST, "there is no player p3")
        .when(ann.types("accept uke p1"))
        .thenAppended("word_accepted {'word':'uke','points':1,'players':['p2','p1']}");
  }

  @Test
  void sizeAndDiceImplyEachOther() {
    given("boggle", Map.of()).thenBoardHas("size", "4").thenBoardHas("minLength", "3");
    given("boggle", Map.of("dice", "big")).thenBoardHas("size", "5").thenBoardHas("minLength", "4");
    given("boggle", Map.of("dice", "mix", "size", 10)).thenBoardHas("size", "10");
    givenBoggle(Map.of("dice", "big", "size", 6)).thenBoardHas("size", "3");
    givenBoggle(Map.of("grid", "abcdefghij/abcdefghij")).thenBoardHas("size", "10");
    assertThatThrownBy(() -> given("boggle", Map.of("dice", "big", "size", 4)))
        .hasMessage("size must be 5 with those dice; the dice \"mix\" fit any size");
    assertThatThrownBy(() -> givenBoggle(Map.of("grid", "abcdefghijk/abcdefghijk")))
        .hasMessage("a game's grid has 10 rows and columns at most");
  }

  @Test
  void aSeedDealsTheSameBoardsAndEachRoundAnother() {
    Supplier<List<JsonNode>> twoRounds =
        () -> {
          Scenario game = given("boggle", Map.of("seed", 7, "rounds", 2)).after(ann.types("start"));
          JsonNode first = game.view(null).at("/board/tiles");
          game.after(ann.types("finish"), ann.types("start"));
          return List.of(first, game.view(null).at("/board/tiles"));
        };

    assertThat(twoRounds.get()).doesNotHaveDuplicates().isEqualTo(twoRounds.get());
  }
}
