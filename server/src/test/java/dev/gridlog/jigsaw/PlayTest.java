package dev.gridlog.jigsaw;

import static dev.gridlog.game.Status.FINISHED;
import static dev.gridlog.game.Status.PLAYING;
import static dev.gridlog.protocol.ErrorCode.BAD_CELL;
import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.DOES_NOT_FIT;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_REDO;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.testing.Scenario.ann;
import static dev.gridlog.testing.Scenario.bob;
import static dev.gridlog.testing.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.GameState;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.testing.Scenario;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest {
  /**
   * Two rows of three, in reading order. Each belongs unturned, but for k2, which needs one turn.
   */
  private static final String PIECES =
      """
      0 1 5 0
      2 6 1 0
      0 0 7 2
      5 3 0 0
      6 4 0 3
      7 0 0 4
      """;

  private static Scenario givenAJigsaw() {
    return given("jigsaw", Map.of("pieces", PIECES));
  }

  /** Written like {@code "k1=r1c1 k2=r1c2"}. */
  private static Consumer<Scenario> placedAre(String expected) {
    return game ->
        assertThat(
                game.view(null).at("/board/pieces").properties().stream()
                    .filter(piece -> piece.getValue().has("cell"))
                    .map(piece -> piece.getKey() + "=" + piece.getValue().get("cell").asText())
                    .collect(Collectors.joining(" ")))
            .isEqualTo(expected);
  }

  @Test
  void theCornerIsFixedAndTheRestBeginInTheTray() {
    givenAJigsaw()
        .thenBoardHas("rows", "2")
        .thenBoardHas("cols", "3")
        .then(placedAre("k1=r1c1"))
        .when(ann.types("lift k1"))
        .thenRefused(BAD_REQUEST, "the piece k1 is fixed in the top left corner");
  }

  @Test
  void aPieceIsPlacedAndMoved() {
    givenAJigsaw()
        .after(bob.types("place k3 r1c3 0"))
        .thenBoardHas("pieces/k3", "{'sides':[0,0,7,2],'cell':'r1c3','turn':0,'by':'p2'}")
        .when(ann.types("place k3 r1c3 0"))
        .thenNothingIsAppended()
        .after(ann.types("place k3 r2c3 1"))
        .then(placedAre("k1=r1c1 k3=r2c3"));
  }

  @Test
  void liftingAPieceFreesItsCell() {
    givenAJigsaw()
        .after(bob.types("place k3 r1c3 0"))
        .when(ann.types("place k6 r1c3 3"))
        .thenRefused(DOES_NOT_FIT, "the piece does not fit: r1c3 is taken")
        .after(ann.types("lift k3"))
        .when(ann.types("lift k3"))
        .thenNothingIsAppended()
        .after(ann.types("place k6 r1c3 3"))
        .then(placedAre("k1=r1c1 k6=r1c3"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          k2 r1c2 0 | its top edge is on the border, but is not straight
          k3 r1c2 0 | its right edge is straight, so it belongs on the border
          k5 r1c2 2 | its left edge does not match the piece in r1c1
          k6 r2c1 1 | its top edge does not match the piece in r1c1
          """)
  void aPieceThatDoesNotFitIsToldWhichEdge(String move, String why) {
    givenAJigsaw()
        .when(ann.types("place " + move))
        .thenRefused(DOES_NOT_FIT, "the piece does not fit: " + why);
  }

  @Test
  void aRefusalNamesThePieceTheCellOrTheTurn() {
    givenAJigsaw()
        .when(ann.types("lift k7"))
        .thenRefused(BAD_REQUEST, "piece must be from k1 to k6, not \"k7\"")
        .when(ann.types("place k3 r3c1 0"))
        .thenRefused(BAD_CELL, "r3c1 is outside the puzzle, which runs from r1c1 to r2c3")
        .when(ann.types("place k3 r1c3 4"))
        .thenRefused(BAD_REQUEST, "turn must be a whole number from 0 to 3");
  }

  @Test
  void theLastPieceFinishesAndAnUndoReopens() {
    givenAJigsaw()
        .after(
            ann.types("place k2 r1c2 1"),
            ann.types("place k3 r1c3 0"),
            ann.types("place k4 r2c1 0"),
            ann.types("place k5 r2c2 0"))
        .thenStatusIs(PLAYING)
        .after(bob.types("place k6 r2c3 0"))
        .thenStatusIs(FINISHED)
        .when(ann.types("lift k2"))
        .thenRefused(WRONG_PHASE)
        .when(ann.undoes())
        .thenStatusIs(PLAYING);
  }

  @Test
  void aStepLiftsWhatIsMisplacedAndThenFillsTheNextGap() {
    givenAJigsaw()
        .after(bob.types("place k3 r2c3 1"), ann.types("step"))
        .then(placedAre("k1=r1c1"))
        .thenBoardHas(
            "hint",
            "{'piece':'k3','text':'The piece in r2c3 cannot join up with the corner from there, so it goes back to the tray.',"
                + "'key':'The piece in {cell} cannot join up with the corner from there, so it goes back to the tray.','values':{'cell':'r2c3'}}")
        .after(ann.types("step"))
        .thenBoardHas(
            "pieces/k2", "{'sides':[2,6,1,0],'cell':'r1c2','turn':1,'by':'p1','deduced':true}")
        .thenBoardHas("hint/text", "'This edge piece belongs at the top of the picture.'")
        .after(ann.types("step"), ann.types("step"))
        .thenBoardHas("hint/text", "'This corner belongs at the bottom left of the picture.'")
        .after(bob.types("lift k2"))
        .thenBoardHas("hint", null);
  }

  @Test
  void aSolveIsOneMoveThoughItMovesAPieceTwice() {
    givenAJigsaw()
        .after(bob.types("place k3 r2c3 1"), ann.types("solve"))
        .thenStatusIs(FINISHED)
        .when(ann.undoes())
        .then(placedAre("k1=r1c1 k3=r2c3"))
        .thenBoardHas("pieces/k3/by", "'p2'")
        .when(ann.redoes())
        .thenStatusIs(FINISHED);
  }

  @Test
  void undoAndRedoPassOverAPieceThatNoLongerFits() {
    givenAJigsaw()
        .after(ann.types("place k4 r2c1 0"), ann.types("place k3 r1c3 0"), ann.types("lift k3"))
        .after(bob.types("place k6 r1c3 3"))
        .when(ann.undoes())
        .then(placedAre("k1=r1c1 k6=r1c3"))
        .after(bob.undoes(), ann.types("place k3 r1c3 0"))
        .when(bob.redoes())
        .thenRefused(NOTHING_TO_REDO);
  }

  @Test
  void ofAnUndoneRewindOnlyThePiecesThatFitComeBack() {
    givenAJigsaw()
        .after(ann.types("place k4 r2c1 0"), ann.types("place k3 r1c3 0"))
        .when(bob.types("rewind 3"))
        .thenRefused(FORBIDDEN, "only the host may rewind")
        .after(ann.types("rewind 3"), bob.types("place k6 r1c3 3"), ann.undoes())
        .then(placedAre("k1=r1c1 k4=r2c1 k6=r1c3"));
  }

  @Test
  void aCursorIsOnTheBoardAndHoldsOneOfThePieces() {
    GameState<?> state = givenAJigsaw().state().board();

    assertThat(state.allowsCursorAt(new Cell(2, 3))).isTrue();
    assertThat(state.allowsHolding("k6")).isTrue();
    assertThat(state.allowsCursorAt(new Cell(3, 3))).isFalse();
    assertThat(state.allowsHolding("k7")).isFalse();
  }

  @Test
  void aSeedCutsTheSamePieces() {
    Function<Integer, JsonNode> cut =
        seed ->
            given("jigsaw", Map.of("seed", seed))
                .thenBoardHas("rows", "6")
                .thenBoardHas("cols", "8")
                .view(null);

    assertThat(cut.apply(7)).isEqualTo(cut.apply(7)).isNotEqualTo(cut.apply(8));
  }

  @Test
  void aGameHasFromTwoPiecesToTwentyFiveASide() {
    IntFunction<Scenario> row =
        length ->
            given(
                "jigsaw",
                Map.of(
                    "pieces",
                    IntStream.range(0, length)
                        .mapToObj(i -> "0 " + (i + 1) % length + " 0 " + i)
                        .collect(Collectors.joining("\n"))));

    row.apply(2).thenBoardHas("cols", "2");
    row.apply(25).thenBoardHas("cols", "25");
    assertThatThrownBy(() -> row.apply(1)).hasMessage("a game begins with two pieces or more");
    assertThatThrownBy(() -> row.apply(26))
        .hasMessage("these pieces make 1x26, and a game has 25 a side at most");
    assertThatThrownBy(() -> given("jigsaw", Map.of("pieces", "0 1 0 0\n0 0 0 2")))
        .isInstanceOf(Refusal.class);
  }
}
