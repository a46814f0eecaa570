package dev.gridlog.jigsaw;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_REDO;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_UNDO;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.testing.Scenario.ann;
import static dev.gridlog.testing.Scenario.bob;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.Status;
import dev.gridlog.protocol.Request;
import dev.gridlog.testing.Scenario;
import dev.gridlog.testing.Scenario.Act;
import dev.gridlog.testing.Scenario.Player;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A piece is called by the cell that it belongs in. */
class TableTest {
  private static Scenario givenATable(Object... options) {
    Map<String, Object> all = new HashMap<>(Map.of("mode", "table", "size", "3x4", "seed", 1));
    for (int i = 0; i < options.length; i += 2) {
      all.put((String) options[i], options[i + 1]);
    }
    return Scenario.given("jigsaw", all);
  }

  private static String keyOf(String home, JsonNode state) {
    return state
        .at("/board/pieces")
        .propertyStream()
        .filter(piece -> piece.getValue().get("home").asText().equals(home))
        .findAny()
        .orElseThrow()
        .getKey();
  }

  /** Written like {@code "r1c1 5 0.5"}, perhaps with a turn. */
  private static Act drops(Player player, String line) {
    String[] words = line.split(" ", 2);
    return log ->
        player.types("move " + keyOf(words[0], log.state().view(null)) + " " + words[1]).on(log);
  }

  /** Written like {@code "r1c1+r1c2 frame:r3c4"}, without the loose pieces. */
  private static Consumer<Scenario> groupsAre(String expected) {
    return game -> {
      JsonNode pieces = game.view(null).at("/board/pieces");
      Map<String, List<String>> groups = new TreeMap<>();
      pieces.forEachEntry(
          (key, piece) -> {
            String head = key;
            while (pieces.path(head).has("on")) {
              head = pieces.get(head).get("on").asText();
            }
            groups.computeIfAbsent(head, it -> new ArrayList<>()).add(piece.get("home").asText());
          });
      assertThat(
              groups.entrySet().stream()
                  .filter(it -> it.getKey().equals("frame") || it.getValue().size() > 1)
                  .map(
                      it ->
                          (it.getKey().equals("frame") ? "frame:" : "")
                              + it.getValue().stream().sorted().collect(Collectors.joining("+")))
                  .sorted()
                  .collect(Collectors.joining(" ")))
          .isEqualTo(expected);
    };
  }

  private static Consumer<Scenario> lies(String home, double x, double y) {
    return game -> {
      JsonNode piece = game.view(null).at("/board/pieces/" + keyOf(home, game.view(null)));
      assertThat(List.of(piece.path("x").asDouble(), piece.path("y").asDouble()))
          .containsExactly(x, y);
    };
  }

  /** No loose piece is on another, with its knobs, or on the frame, or off the table. */
  private static void noneIsHidden(Scenario game) {
    JsonNode board = game.view(null).get("board");
    int margin = board.get("margin").asInt();
    int[] last = {board.get("cols").asInt() - 1, board.get("rows").asInt() - 1};
    List<double[]> places =
        board
            .get("pieces")
            .valueStream()
            .filter(piece -> piece.has("x"))
            .map(piece -> new double[] {piece.get("x").asDouble(), piece.get("y").asDouble()})
            .toList();
    double closest = Double.MAX_VALUE;
    for (int i = 0; i < places.size(); i++) {
      double[] at = places.get(i);
      assertThat(Math.max(Math.max(-at[0], at[0] - last[0]), Math.max(-at[1], at[1] - last[1])))
          .isBetween(1.4, (double) margin);
      for (double[] other : places.subList(0, i)) {
        closest =
            Math.min(closest, Math.max(Math.abs(at[0] - other[0]), Math.abs(at[1] - other[1])));
      }
    }
    assertThat(closest).isGreaterThan(1.53);
  }

  @ParameterizedTest
  @ValueSource(strings = {"2x2", "3x4", "2x60", "14x21", "25x40"})
  void piecesLieAroundTheFrameWithNoneHidden(String size) {
    givenATable("size", size)
        .then(TableTest::noneIsHidden)
        .after(ann.types("gather"))
        .then(TableTest::noneIsHidden)
        .after(ann.types("spread"))
        .then(TableTest::noneIsHidden);
  }

  @ParameterizedTest
  @CsvSource({"4,2,2", "12,3,4", "24,4,6", "100,8,12", "300,14,21", "1000,26,38"})
  void rowsAndColumnsFollowThePicturesShape(int count, String rows, String columns) {
    givenATable("count", count).thenBoardHas("rows", rows).thenBoardHas("cols", columns);
  }

  @Test
  void trueNeighboursThatComeCloseSnapAnywhere() {
    givenATable()
        .after(drops(ann, "r1c1 0.5 1.5"), drops(ann, "r1c2 1.9 1.5"), drops(bob, "r2c2 -0.5 1.5"))
        .then(groupsAre(""))
        .after(drops(ann, "r1c2 1.7 1.6"))
        .then(groupsAre("r1c1+r1c2"))
        .then(lies("r1c1", 0.5, 1.5));
  }

  @Test
  void aPieceTakesItsGroupAlong() {
    givenATable()
        .after(drops(ann, "r1c1 0.5 1.5"), drops(ann, "r1c2 1.5 1.5"), drops(bob, "r1c2 4 -1"))
        .then(lies("r1c1", 3, -1));
  }

  @Test
  void oneDropJoinsAllThatItComesBetween() {
    givenATable()
        .after(drops(ann, "r1c1 0.5 1.5"), drops(ann, "r1c3 2.6 1.5"), drops(bob, "r1c2 1.5 1.5"))
        .then(groupsAre("r1c1+r1c2+r1c3"))
        .after(bob.undoes())
        .then(groupsAre(""))
        .then(lies("r1c3", 2.6, 1.5));
  }

  @Test
  void aGroupInItsPlaceLocksToTheFrame() {
    givenATable()
        .after(drops(ann, "r2c2 0.5 1.5"), drops(ann, "r2c3 1.5 1.5"), drops(bob, "r2c3 2.1 0.9"))
        .then(groupsAre("frame:r2c2+r2c3"))
        .when(drops(ann, "r2c2 0 0"))
        .thenRefused(BAD_REQUEST, "that piece is in its place, and locked to the frame");
  }

  @Test
  void turnedPiecesJoinOnlyWhenTheyFaceTheSameWay() {
    givenATable("rotation", true)
        .after(drops(ann, "r1c1 0 0 1"), drops(ann, "r1c2 1 0 1"))
        .then(groupsAre(""))
        .after(drops(ann, "r1c2 0 1 3"))
        .then(groupsAre(""))
        .after(drops(ann, "r1c2 0 1 1"))
        .then(groupsAre("r1c1+r1c2"))
        .after(drops(ann, "r1c2 1 0 0"))
        .then(groupsAre("frame:r1c1+r1c2"));
  }

  @Test
  void theWholePictureLocksWhereverItIsFinished() {
    givenATable("size", "2x2")
        .after(drops(ann, "r1c1 0.5 0.5"), drops(ann, "r1c2 1.5 0.5"), drops(bob, "r2c1 0.5 1.5"))
        .thenStatusIs(Status.PLAYING)
        .after(drops(bob, "r2c2 1.5 1.5"))
        .thenStatusIs(Status.FINISHED)
        .when(ann.types("hint"))
        .thenRefused(WRONG_PHASE)
        .after(bob.undoes())
        .then(groupsAre("r1c1+r1c2+r2c1"))
        .then(lies("r1c1", 0.5, 0.5));
  }

  @Test
  void undoSplitsAJoinThoughItsGroupHasBeenMoved() {
    givenATable()
        .after(drops(bob, "r1c1 0.5 1.5"), drops(ann, "r1c2 1.5 1.5"), drops(bob, "r1c1 -2 -2"))
        .after(ann.undoes())
        .then(groupsAre(""))
        .after(ann.redoes())
        .then(groupsAre("r1c1+r1c2"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"r1c3 2.5 1.5", "r2c1 0.5 2.5", "r1c1 0 0"})
  void undoLeavesAJoinThatHasBeenBuiltOn(String building) {
    givenATable()
        .after(drops(bob, "r1c1 0.5 1.5"), drops(ann, "r1c2 1.5 1.5"), drops(bob, building))
        .when(ann.undoes())
        .thenRefused(NOTHING_TO_UNDO)
        .after(bob.undoes(), ann.undoes())
        .then(groupsAre(""));
  }

  @Test
  void undoDoesNotCarryOffAGroupThatHasGrownSince() {
    givenATable()
        .after(drops(ann, "r1c1 0.5 1.5"), drops(bob, "r1c2 1.5 1.5"))
        .when(ann.undoes())
        .thenRefused(NOTHING_TO_UNDO)
        .then(lies("r1c1", 0.5, 1.5));
  }

  @Test
  void undoLeavesNoGroupOffTheTable() {
    givenATable()
        .after(drops(bob, "r1c1 0.5 1.5"), drops(ann, "r1c2 1.5 1.5"), drops(bob, "r1c2 -9 0"))
        .when(ann.undoes())
        .thenRefused(NOTHING_TO_UNDO);
  }

  @Test
  void inTheFrameOnlyANeighbourBuildsOnAPiece() {
    givenATable()
        .after(drops(ann, "r1c1 0 0"), drops(bob, "r3c4 3 2"), ann.undoes(), ann.redoes())
        .after(drops(bob, "r1c2 1 0"))
        .when(ann.undoes())
        .thenRefused(NOTHING_TO_UNDO)
        .then(groupsAre("frame:r1c1+r1c2+r3c4"));
  }

  @Test
  void aRedoCannotJoinTwoPiecesToEachOther() {
    givenATable()
        .after(drops(bob, "r1c1 0.5 1.5"), drops(ann, "r1c2 -2 0"), drops(ann, "r1c2 1.5 1.5"))
        .after(ann.undoes(), drops(bob, "r1c1 -3 0"))
        .when(ann.redoes())
        .thenRefused(NOTHING_TO_REDO)
        .then(groupsAre("r1c1+r1c2"));
  }

  @Test
  void severalPiecesMoveByAsMuchAndAreUndoneTogether() {
    Scenario game = givenATable().after(drops(ann, "r1c1 0.5 1.5"), drops(ann, "r3c3 2 0"));
    JsonNode state = game.view(null);
    Request both =
        Request.of("move")
            .with("piece", keyOf("r1c1", state))
            .with("x", 1)
            .with("y", 0.5)
            .with("with", List.of(keyOf("r3c3", state)));

    game.after(bob.sends(both))
        .then(lies("r3c3", 2.5, -1))
        .after(bob.undoes())
        .then(lies("r1c1", 0.5, 1.5))
        .then(lies("r3c3", 2, 0));
  }

  @Test
  void aHintNamesTwoPiecesThatJoinUntilTheyHave() {
    Scenario game = givenATable().after(drops(ann, "r2c2 0.5 1.5"), drops(ann, "r2c3 1.5 1.5"));
    JsonNode state = game.view(null);

    game.after(bob.types("hint"), drops(ann, "r3c4 -2 -2"))
        .thenBoardHas("hint/piece", "'" + keyOf("r1c2", state) + "'")
        .thenBoardHas("hint/other", "'" + keyOf("r2c2", state) + "'")
        .thenBoardHas(
            "hint/text",
            "'The two lit pieces join: the picture runs on from one to the other, at the top.'")
        .thenBoardHas("hint/values", "{'where':{'key':'at the top'}}")
        .after(drops(ann, "r1c2 0.5 0.5"))
        .thenBoardHas("hint", null);
  }

  @Test
  void theSolverBeginsWithTheBorderAndIsUndoneAsOneMove() {
    Act step = ann.types("step");
    givenATable()
        .after(step, step, step, step, step)
        .then(groupsAre("frame:r1c1+r1c2+r1c3+r1c4+r2c4"))
        .thenBoardHas("hint/text", "'This edge piece belongs at the right of the picture.'")
        .after(ann.types("solve"))
        .thenStatusIs(Status.FINISHED)
        .after(ann.undoes())
        .then(groupsAre("frame:r1c1+r1c2+r1c3+r1c4+r2c4"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          move k13 0 0   | piece must be from k1 to k12, not "k13"
          move k1 99 0   | that is off the table, where x is from -9 to 12 and y from -9 to 11
          move k1 0 0 1  | pieces do not turn without the option rotation
          lift k2        | this jigsaw is on a table, where pieces are put down with move
          """)
  void aBadMoveIsToldWhy(String line, String message) {
    givenATable().when(ann.types(line)).thenRefused(BAD_REQUEST, message);
  }

  @Test
  void badOptionsAreToldWhy() {
    assertThatThrownBy(() -> givenATable("size", "40x40"))
        .hasMessage("a jigsaw on a table has 1000 pieces at most");
    assertThatThrownBy(() -> givenATable("mode", "slots", "count", 700))
        .hasMessage("a jigsaw in slots has 625 pieces at most");
    assertThatThrownBy(() -> givenATable("picture", "cat"))
        .hasMessageStartingWith("picture must be the id of an upload, or one of harbour, ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'piece_moved','piece':'k1','to':{'x':0.5,'y':0.5,'turn':0},'spots':[{'piece':'k1','on':'frame'}]",
        "'pieces_arranged','spots':[{'piece':'k1','on':'k1'}]",
        "'pieces_arranged','spots':[{'piece':'k1','at':{'x':99,'y':0,'turn':0}}]",
        "'group_deduced','piece':'k99','text':''",
        "'hinted','piece':'k1','other':'k1','text':''",
        "'piece_deduced','piece':'k1','text':''"
      })
  void aSaveCannotHoldWhatTheRulesWouldNotGive(String event) {
    givenATable().whenASaveHolds("{'by':'p1','type':" + event + "}").thenRefused(BAD_REQUEST);
  }
}
