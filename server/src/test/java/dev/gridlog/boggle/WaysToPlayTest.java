package dev.gridlog.boggle;

import static dev.gridlog.protocol.ErrorCode.ALREADY_FOUND;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_REDO;
import static dev.gridlog.protocol.ErrorCode.NOT_A_WORD;
import static dev.gridlog.protocol.ErrorCode.NOT_ON_BOARD;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.testing.Scenario.ann;
import static dev.gridlog.testing.Scenario.bob;
import static dev.gridlog.testing.Scenario.cat;
import static dev.gridlog.testing.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.testing.Scenario;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WaysToPlayTest {
  private static final String SPANISH = "añs/noe/mar";

  private static Scenario givenASpanishRound() {
    return given("boggle", Map.of("language", "es", "grid", SPANISH)).after(ann.types("start"));
  }

  /** Ann and Cat against Bob. */
  private static Scenario givenTeams() {
    return given("boggle", Map.of("grid", "mmgeuskde", "teams", 2)).after(cat.joins());
  }

  @Test
  void aTildeMakesAnotherWordAndAnAccentDoesNot() {
    givenASpanishRound()
        .after(ann.types("word AÑO"), ann.types("word ano"))
        .thenSeenBy(ann.id(), "/board/words/año", "{'points':1}")
        .thenSeenBy(ann.id(), "/board/words/ano", "{'points':1,'kind':'rude'}");
  }

  @Test
  void aWordIsShownAsItIsWrittenHoweverItWasTyped() {
    given("boggle", Map.of("language", "de", "grid", "fus/äst/ren"))
        .after(ann.types("start"), ann.types("word fuß"))
        .thenSeenBy(ann.id(), "/board/words", "{'fuss':{'points':1,'spelling':'Fuß'}}")
        .when(ann.types("word FUSS"))
        .thenRefused(ALREADY_FOUND)
        .when(ann.types("word aste"))
        .thenRefused(NOT_ON_BOARD)
        .after(ann.types("finish"))
        .thenBoardHas("spellings/rest", "'Rest'");
  }

  @Test
  void aGridHoldsOnlyItsLanguagesLetters() {
    assertThatThrownBy(() -> given("boggle", Map.of("grid", SPANISH)))
        .hasMessage("a grid holds the letters a to z, not \"ñ\"");
    given("boggle", Map.of("language", "fr", "grid", "ÉTÉ/çaà/mer"))
        .after(ann.types("start"))
        .thenBoardHas("tiles", "[['e','t','e'],['c','a','a'],['m','e','r']]");
  }

  @Test
  void aRudeWordIsNeitherCountedNorMissed() {
    JsonNode board =
        givenASpanishRound()
            .after(ann.types("word año"), ann.types("finish"))
            .view(null)
            .get("board");

    assertThat(board.get("missed").valueStream().map(JsonNode::asText))
        .hasSize(board.get("wordCount").asInt() - 1)
        .contains("mar")
        .doesNotContain("ano", "anos");
    assertThat(board.get("missedEveryday").asInt())
        .isEqualTo(board.get("everydayCount").asInt() - 1);
  }

  @Test
  void withEverydayWordsOnlyARareOneIsRefusedAndCanBeAppealed() {
    given("boggle", Map.of("grid", "mmgeuskde", "everyday", true))
        .after(ann.types("start"), ann.types("word duke"))
        .when(bob.types("word sedum"))
        .thenRefused(NOT_A_WORD, "\"sedum\" is not an everyday word")
        .after(ann.types("finish"), bob.types("appeal sedum"), ann.types("accept sedum"))
        .thenBoardHas("results/p2", "{'score':2,'words':{'sedum':{'points':2,'kind':'accepted'}}}");
  }

  @Test
  void aTeamPoolsItsWordsAndOnlyRivalsCancel() {
    givenTeams()
        .after(
            ann.types("start"),
            ann.types("word duke"),
            cat.types("word smug"),
            bob.types("word smug"))
        .thenSeenBy(cat.id(), "/board/words/duke", "{'points':1,'by':'p1'}")
        .thenSeenBy(bob.id(), "/board/words/duke", null)
        .when(cat.types("word duke"))
        .thenRefused(ALREADY_FOUND)
        .after(ann.types("finish"))
        .thenStateHas("/players/p1/score", "1")
        .thenStateHas("/players/p3/score", "0");
  }

  @Test
  void aWithdrawnWordThatATeammateHasTakenCannotBePutBack() {
    givenTeams()
        .after(ann.types("start"), ann.types("word duke"), ann.undoes(), cat.types("word duke"))
        .when(ann.redoes())
        .thenRefused(NOTHING_TO_REDO);
  }

  @Test
  void teamsAreChosenBeforeTheStart() {
    givenTeams()
        .thenStateHas("/players/p3/team", "1")
        .after(cat.types("team 2"), ann.types("team 1 p2"))
        .thenStateHas("/players/p3/team", "2")
        .thenStateHas("/players/p2/team", "1")
        .when(bob.types("team 1 p3"))
        .thenRefused(FORBIDDEN)
        .when(bob.types("team 3"))
        .thenRefused(BAD_REQUEST, "team must be from 1 to 2")
        .after(ann.types("start"))
        .when(bob.types("team 2"))
        .thenRefused(WRONG_PHASE);
  }

  @Test
  void playingTogetherHasATargetThatSuitsTheBoard() {
    Scenario game =
        given("boggle", Map.of("language", "es", "grid", SPANISH, "teams", 1))
            .after(ann.types("start"));
    JsonNode board = game.view(null).get("board");

    assertThat(board.get("target").asInt())
        .isBetween(board.get("everydayCount").asInt() / 3, board.get("possiblePoints").asInt() / 3);
    given("boggle", Map.of("teams", 1, "target", 40)).thenBoardHas("target", "40");
    assertThatThrownBy(() -> given("boggle", Map.of("target", 40)))
        .hasMessageContaining("teams must be 1");
  }
}
