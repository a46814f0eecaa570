package dev.gridlog.state;

import static dev.gridlog.protocol.ErrorCode.BAD_CELL;
import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.DOES_NOT_FIT;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_UNDO;
import static dev.gridlog.protocol.ErrorCode.NOT_ON_BOARD;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.testing.Json.json;
import static dev.gridlog.testing.PlayedLog.START;
import static dev.gridlog.testing.Puzzles.TINY;
import static dev.gridlog.testing.Scenario.ann;
import static dev.gridlog.testing.Scenario.cat;
import static dev.gridlog.testing.Scenario.given;
import static dev.gridlog.testing.Scenario.givenKakuro;
import static dev.gridlog.testing.Scenario.theGameIsCopied;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.testing.Scenario;
import dev.gridlog.testing.TestGames;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Events that play cannot make. That it accepts all that play does make, every Scenario shows. */
class RecheckTest {
  private static final String LESSON =
      "{'cell':'%s','technique':'one_combination','text':'','runs':[],'candidates':{},'earlier':[]}";

  private static Scenario givenARace() {
    return given("kakuro", Map.of("puzzle", TINY, "mode", "race"));
  }

  private static Scenario givenBoggle() {
    return given("boggle", Map.of("grid", "mmgeuskde", "seconds", 60));
  }

  private static String step(String by, String cell, int digit, String more) {
    return "{'type':'digit_deduced','by':'%s','cell':'%s','digit':%d,'hint':%s%s}"
        .formatted(by, cell, digit, lessonOn("r2c2"), more);
  }

  private static String lessonOn(String cell) {
    return LESSON.replace("%s", cell);
  }

  private static String wrong(String field) {
    return "its field \"" + field + "\" is not what the rules give";
  }

  private static void assertRefusedAsFirst(String game, PlayerId by, String event, String message) {
    GameType type = TestGames.ALL.named(game);
    ObjectNode line = json(event);
    Object read = type.codec().decodeUntrusted(line.remove("type").asText(), line);
    LogEntry entry = type.codec().encode(new Stamp(1, 0, by), read, null);
    assertThatThrownBy(() -> Recheck.fold(type, null, entry))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(message);
  }

  @Test
  void aLogBeginsWithOneCreatedThatTheOptionsCouldGive() {
    String rules =
        "{'type':'created','size':4,'dice':'%s','seconds':%s,'minLength':3,'rounds':1,'cancelShared':true}";
    assertRefusedAsFirst("kakuro", null, "{'type':'race_started'}", "the first event must be");
    assertRefusedAsFirst("boggle", ann.id(), rules.formatted("new", 60), "nobody is seated");
    assertRefusedAsFirst("boggle", null, rules.formatted("new", -1), "seconds must be");
    assertRefusedAsFirst("boggle", null, rules.formatted("big", 60), "size must be 5");
    assertRefusedAsFirst("jigsaw", null, "{'type':'created','pieces':[[0,0,0,0]]}", "two pieces");
    givenKakuro(TINY)
        .whenASaveHolds("{'type':'created','by':'p1','grid':[]}")
        .thenRefused(BAD_REQUEST, "the first event must be \"created\", and no other");
  }

  @Test
  void aMoveIsBySomeoneSeated() {
    givenKakuro(TINY)
        .whenASaveHolds("{'type':'digit_set','by':'p3','cell':'r2c2','digit':1}")
        .thenRefused(BAD_REQUEST, "p3 is not seated")
        .whenASaveHolds("{'type':'digit_set','cell':'r2c2','digit':1}")
        .thenRefused(BAD_REQUEST, "by is missing, and no clock calls for it")
        .after(ann.types("release p2"))
        .whenASaveHolds("{'type':'chat_posted','by':'p2','text':'hi'}")
        .thenRefused(BAD_REQUEST, "p2 is not seated")
        .whenASaveHolds("{'type':'reopened','by':'p1'}")
        .thenRefused(BAD_REQUEST, "it is the server's own event, and names no player");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'race_started'",
        "'lock_set','locked':true",
        "'player_kicked','player':'p3'",
        "'seat_released','player':'p3'",
        "'host_changed','player':'p3'",
        "'table_moved'"
      })
  void aGuestMakesNoneOfTheHostsEvents(String event) {
    givenARace()
        .after(cat.joins())
        .whenASaveHolds("{'by':'p2','type':" + event + "}")
        .thenRefused(FORBIDDEN)
        .whenASaveHolds("{'by':'p1','type':" + event + "}")
        .thenStateHas("/next", null);
  }

  @Test
  void aSeatIsTakenOnceAndTheRoleGoesByTheRules() {
    givenKakuro(TINY)
        .whenASaveHolds("{'type':'player_joined','by':'p2','name':'Dan','host':false}")
        .thenRefused(BAD_REQUEST, "the next seat is p3")
        .whenASaveHolds("{'type':'player_joined','by':'p999999999','name':'Dan','host':false}")
        .thenRefused(BAD_REQUEST, "the next seat is p3")
        .whenASaveHolds("{'type':'countdown_stopped'}")
        .thenRefused(BAD_REQUEST, "no copied countdown was waiting")
        .whenASaveHolds("{'type':'clock_held','millis':1}")
        .thenRefused(BAD_REQUEST, "no clock was running that could be held")
        .whenASaveHolds("{'type':'player_joined','by':'p3','name':'Cat','host':true}")
        .thenRefused(BAD_REQUEST, wrong("host"))
        .whenASaveHolds("{'type':'player_joined','by':'p3','name':'Bob','host':false}")
        .thenRefused(BAD_REQUEST, wrong("name"))
        .whenASaveHolds("{'type':'seat_taken','by':'p3','host':false}")
        .thenRefused(BAD_REQUEST, wrong("type"))
        .whenASaveHolds("{'type':'player_left','by':'p1','newHost':'p9'}")
        .thenRefused(BAD_REQUEST, wrong("newHost"));
  }

  @Test
  void aMoveComesInItsPhase() {
    givenARace()
        .whenASaveHolds("{'type':'digit_set','by':'p1','cell':'r2c2','digit':1}")
        .thenRefused(WRONG_PHASE);
    givenBoggle()
        .whenASaveHolds("{'type':'word_found','by':'p1','word':'emu','points':1}")
        .thenRefused(WRONG_PHASE)
        .after(ann.types("start"))
        .whenASaveHolds("{'type':'round_resumed','by':'p1'}")
        .thenRefused(BAD_REQUEST, wrong("type"));
  }

  @Test
  void aFieldIsInItsRange() {
    givenKakuro(TINY)
        .whenASaveHolds("{'type':'digit_set','by':'p1','cell':'r2c2','digit':10}")
        .thenRefused(BAD_REQUEST, "digit must be a whole number from 1 to 9")
        .whenASaveHolds("{'type':'digit_set','by':'p1','cell':'r1c1','digit':1}")
        .thenRefused(BAD_CELL);
  }

  @Test
  void aWordIsOnTheBoardAndHasItsPointsButMayBeFromAnotherList() {
    givenBoggle()
        .after(ann.types("start"))
        .whenASaveHolds("{'type':'word_found','by':'p1','word':'emu','points':11}")
        .thenRefused(BAD_REQUEST, wrong("points"))
        .whenASaveHolds("{'type':'word_found','by':'p1','word':'zoo','points':1}")
        .thenRefused(NOT_ON_BOARD)
        .whenASaveHolds("{'type':'word_found','by':'p1','word':'uke','points':1}")
        .after(ann.types("finish"))
        .whenASaveHolds(
            "{'type':'word_accepted','by':'p1','word':'emu','points':2,'players':['p2']}")
        .thenRefused(BAD_REQUEST, wrong("points"))
        .whenASaveHolds(
            "{'type':'word_accepted','by':'p1','word':'emu','points':1,'players':['p2']}")
        .thenAccepted();
  }

  @ParameterizedTest
  @ValueSource(strings = {"[]", "[[]]", "[['a','b'],['c']]", "[['A']]", "[['abc']]"})
  void tilesAreARectangleOfLetters(String tiles) {
    givenBoggle()
        .whenASaveHolds(
            "{'type':'round_started','by':'p1','wordCount':0,'possiblePoints':0,'tiles':"
                + tiles
                + "}")
        .thenRefused(BAD_PUZZLE);
  }

  @Test
  void aRoundEndsNeitherEarlyNorLate() {
    String word = "{'type':'word_found','by':'p1','word':'emu','points':1,'at':%d}";
    String end = "{'type':'round_ended','missed':[],'everyday':0,'at':%d}";
    givenBoggle()
        .after(ann.types("start"))
        .whenASaveHolds(word.formatted(START + 60_000))
        .thenRefused(BAD_REQUEST, "the time was up")
        .whenASaveHolds(end.formatted(START + 59_999))
        .thenRefused(BAD_REQUEST, "by is missing, and no clock calls for it")
        .whenASaveHolds("{'type':'round_paused','at':" + (START + 60_000) + "}")
        .thenRefused(BAD_REQUEST, wrong("type"))
        .after(theGameIsCopied())
        .whenASaveHolds(end.formatted(START + 60_000))
        .thenRefused(BAD_REQUEST, "the clocks stand still until someone takes a seat");
  }

  @Test
  void aCountdownIsUpToSixtyWholeSeconds() {
    String countdown = "{'type':'countdown_started','by':'p1','startsAt':%d}";
    givenARace()
        .whenASaveHolds(countdown.formatted(START + 61_000))
        .thenRefused(BAD_REQUEST, "countdown must be a whole number from 0 to 60")
        .whenASaveHolds(countdown.formatted(START + 1_500))
        .thenRefused(BAD_REQUEST, wrong("startsAt"))
        .whenASaveHolds(countdown.formatted(START))
        .thenRefused(BAD_REQUEST, wrong("type"));
  }

  @Test
  void aStepContinuesOnlyItsOwnPlayersSolveOfTheSameMoment() {
    String noSolve = "it continues a solve, but the event before it is not part of one";
    givenKakuro(TINY)
        .whenASaveHolds(step("p1", "r2c3", 2, ",'continued':true"))
        .thenRefused(BAD_REQUEST, noSolve)
        .after(ann.types("step"))
        .whenASaveHolds(step("p2", "r2c3", 2, ",'continued':true"))
        .thenRefused(BAD_REQUEST, noSolve)
        .whenASaveHolds(step("p1", "r2c3", 2, ",'continued':true,'at':" + (START + 1)))
        .thenRefused(BAD_REQUEST, noSolve)
        .after(ann.undoes())
        .whenASaveHolds(step("p1", "r2c3", 2, ",'continued':true"))
        .thenRefused(BAD_REQUEST, noSolve)
        .after(ann.sets("r2c2", 1))
        .whenASaveHolds(step("p1", "r2c3", 2, ",'continued':true"))
        .thenRefused(BAD_REQUEST, noSolve);
  }

  @Test
  void theSolverWritesADigitInAnEmptyCellAndSpeaksOfWhiteCells() {
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1))
        .whenASaveHolds(step("p1", "r2c2", 1, ""))
        .thenRefused(BAD_CELL)
        .whenASaveHolds(step("p1", "r2c3", 10, ""))
        .thenRefused(BAD_CELL)
        .whenASaveHolds(step("p1", "r2c3", 2, "").replace("r2c2", "r9c9"))
        .thenRefused(BAD_CELL)
        .whenASaveHolds("{'type':'hinted','by':'p1','hint':" + lessonOn("r1c1") + "}")
        .thenRefused(BAD_CELL);
  }

  @Test
  void aChecksGoodMomentIsAnEarlierEvent() {
    String check = "{'type':'checked','by':'p1','solvable':false,'lastGood':%d}";
    givenKakuro(TINY)
        .whenASaveHolds(check.formatted(0))
        .thenRefused(BAD_REQUEST)
        .whenASaveHolds(check.formatted(4))
        .thenRefused(BAD_REQUEST)
        .whenASaveHolds(check.formatted(3))
        .whenASaveHolds(check.formatted(1))
        .thenAccepted();
  }

  @Test
  void aJigsawStepDoesNotContinueAPlayersOwnMove() {
    given("jigsaw", Map.of("pieces", "0 1 0 0\n0 2 0 1\n0 0 0 2"))
        .after(ann.types("place k3 r1c3 0"))
        .whenASaveHolds(
            "{'type':'piece_deduced','by':'p1','piece':'k3','continued':true,'text':''}")
        .thenRefused(
            BAD_REQUEST, "it continues a solve, but the event before it is not part of one");
  }

  @Test
  void theJigsawsSolverPlacesOnlyWhatFits() {
    String step = "{'type':'piece_deduced','by':'p1','piece':'k2','cell':'r1c2','text':''%s}";
    given("jigsaw", Map.of("pieces", "0 1 0 0\n0 0 0 1"))
        .whenASaveHolds(step.formatted(""))
        .thenRefused(BAD_REQUEST, "turn must be from 0 to 3")
        .whenASaveHolds(step.formatted(",'turn':4"))
        .thenRefused(BAD_REQUEST, "turn must be from 0 to 3")
        .whenASaveHolds(step.formatted(",'turn':-4"))
        .thenRefused(BAD_REQUEST, "turn must be from 0 to 3")
        .whenASaveHolds(step.formatted(",'turn':1"))
        .thenRefused(DOES_NOT_FIT);
  }

  @Test
  void anUndoARedoAndARewindWriteJustWhatTheHistoryHolds() {
    String nine = "'parts':[{'part':'digit','cell':'r2c2','digit':9,'by':'p1'}]}";
    String empty = "'parts':[{'part':'digit','cell':'r2c2'}]}";
    givenKakuro(TINY)
        .after(ann.sets("r2c2", 1))
        .whenASaveHolds("{'type':'undone','by':'p1','move':4," + nine)
        .thenRefused(BAD_REQUEST, wrong("parts"))
        .whenASaveHolds("{'type':'undone','by':'p1','move':3," + empty)
        .thenRefused(BAD_REQUEST, wrong("move"))
        .whenASaveHolds("{'type':'undone','by':'p2','move':4," + empty)
        .thenRefused(NOTHING_TO_UNDO)
        .whenASaveHolds("{'type':'rewound','by':'p1','to':1," + nine)
        .thenRefused(BAD_REQUEST, wrong("parts"))
        .whenASaveHolds("{'type':'undone','by':'p1','move':4," + empty)
        .whenASaveHolds("{'type':'redone','by':'p1','undo':5," + nine)
        .thenRefused(BAD_REQUEST, wrong("parts"));
  }

  @Test
  void aJigsawsPiecesHaveFourEdges() {
    assertRefusedAsFirst("jigsaw", null, "{'type':'created','pieces':[[0,1,0],[0,0,0,1]]}", "four");
  }
}
