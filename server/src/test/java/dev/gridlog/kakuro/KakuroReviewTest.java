package dev.gridlog.kakuro;

import static dev.gridlog.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KakuroReviewTest extends WithTestNode {
  private long after(long millis, TestClient player, String line) {
    server.pass(millis);
    return player.does(line);
  }

  private static JsonNode digitAt(JsonNode review, long seq) {
    return review
        .get("digits")
        .valueStream()
        .filter(it -> it.get("seq").asLong() == seq)
        .findAny()
        .orElseThrow();
  }

  @Test
  void aMistakeIsChargedForWhatFollowedFromIt() {
    TestClient ann = server.create();
    long wrong = after(5_000, ann, "set r2c2 2");
    long follower = after(2_000, ann, "set r2c3 1");
    after(1_000, ann, "set r3c3 1");
    long mended = after(20_000, ann, "rewind 2");
    long first = after(3_000, ann, "set r2c2 1");
    Stream.of("r2c3 2", "r3c2 3", "r3c3 1").forEach(move -> after(1_000, ann, "set " + move));

    JsonNode review = server.review(ann);

    assertThat(digitAt(review, wrong))
        .isEqualTo(
            json(
                "{'seq':%d,'millis':5000,'by':'p1','cell':'r2c2','digit':2,'verdict':'mistake','missed':'one_combination','right':1,'stoodMillis':23000,'until':%d,'cost':{'digits':2,'millis':28000}}"
                    .formatted(wrong, mended)));
    assertThat(digitAt(review, follower).get("follows").asLong()).isEqualTo(wrong);
    assertThat(digitAt(review, first).get("technique").asText()).isEqualTo("one_combination");
    assertThat(digitAt(review, first + 1).get("technique").asText()).isEqualTo("last_cell");
    JsonNode own = review.at("/players/p1");
    assertThat(own.get("heat"))
        .isEqualTo(json("{'r2c2':8000,'r2c3':3000,'r3c2':1000,'r3c3':2000}"));
    assertThat(own.get("progress").findValuesAsText("count"))
        .containsExactly("1", "0", "1", "2", "3", "4");
    assertThat(own.at("/stuck/seq").asLong()).isEqualTo(mended);
    assertThat(own.at("/stuck/millis").asLong()).isEqualTo(23_000);
    assertThat(own.at("/stuck/step/technique").asText()).isEqualTo("one_combination");
  }

  @Test
  void aMistakeThatIsUndoneAndRedoneIsOneMistakeThatStoodTwice() {
    TestClient ann = server.create();
    long wrong = ann.does("set r2c2 9");
    after(1_000, ann, "undo");
    after(50_000, ann, "redo");
    after(2_000, ann, "set r3c3 1");

    JsonNode review = server.review(ann);

    assertThat(review.get("digits")).hasSize(2);
    assertThat(digitAt(review, wrong).get("stoodMillis").asLong()).isEqualTo(3_000);
    assertThat(digitAt(review, wrong).has("until")).isFalse();
    assertThat(review.findValues("right")).as("the game is still on").isEmpty();
    assertThat(review.at("/players/p1/stuck").has("digit")).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"easy", "medium", "hard", "expert"})
  void whoeverPlaysTheTeachersStepsIsForcedByItsTechniques(String level) {
    TestClient teacher = server.connect().enter("create kakuro 11x11 %s seed=3", level);
    teacher.does("solve");
    TestClient ann = server.connect().enter("create kakuro 11x11 %s seed=3", level);
    Map<Cell, Integer> solution = ann.solution();
    List<String> taught = new ArrayList<>();
    for (JsonNode step : server.review(teacher).get("digits")) {
      assertThat(step.get("help").asText()).isEqualTo("solver");
      ann.does("set %s %s", step.get("cell").asText(), step.get("digit"));
      taught.add(step.get("technique").asText());
    }

    JsonNode digits = server.review(ann).get("digits");

    assertThat(digits.findValuesAsText("verdict")).hasSize(solution.size()).containsOnly("forced");
    assertThat(digits.findValuesAsText("technique")).isEqualTo(taught);
  }

  /** Each puzzle has a cell of which its runs say next to nothing at the start. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void aRightDigitThatNothingShowedIsAGuess(int seed) {
    TestClient ann = server.connect().enter("create kakuro 13x13 hard seed=%d", seed);
    ann.does("candidates all");
    String vaguest =
        ann.state
            .at("/board/cells")
            .propertyStream()
            .max(Comparator.comparingInt(it -> it.getValue().get("candidates").size()))
            .orElseThrow()
            .getKey();
    long guess = ann.does("set %s %d", vaguest, ann.solution().get(Cell.parse(vaguest)));
    ann.does("hint");
    JsonNode hint = ann.state.at("/board/hint");
    long hinted =
        ann.does(
            "set %s %d",
            hint.get("cell").asText(), ann.solution().get(Cell.parse(hint.get("cell").asText())));

    JsonNode review = server.review(ann);

    assertThat(digitAt(review, guess).get("verdict").asText()).isEqualTo("guess");
    assertThat(digitAt(review, guess).has("missed")).isTrue();
    assertThat(digitAt(review, hinted).get("help").asText()).isEqualTo("hint");
    assertThat(digitAt(review, hinted).get("missed")).isEqualTo(hint.get("technique"));
  }

  @Test
  void withSeveralSolutionsADigitIsWrongOnlyWhileOthersRuleItOut() {
    TestClient ann = server.create("# 3\\ 3\\\n\\3 . .\n\\3 . .");
    ann.does("set r2c2 2");
    long wrong = ann.does("set r3c3 1");
    long excused = ann.does("set r2c2 1");
    ann.does("set r2c3 2");
    ann.does("set r3c2 2");

    JsonNode review = server.review(ann);

    assertThat(review.get("digits").findValuesAsText("verdict"))
        .containsExactly("guess", "mistake", "forced", "forced", "forced");
    assertThat(digitAt(review, wrong).get("until").asLong()).isEqualTo(excused);
  }

  @Test
  void aRaceIsReviewedGridByGridAndOnlyOnceItIsOver() {
    TestClient ann = server.createRace();
    TestClient bob = server.join(ann, "Bob");
    ann.does("handicap p2 given=1");
    ann.does("start");
    ann.does("set r2c2 7");
    ann.solvesTiny();
    assertThat(server.review(bob).get("digits")).isEmpty();
    bob.synced();
    after(9_000, bob, "set r2c2 1");
    ann.does("finish");

    JsonNode players = server.review(bob).get("players");

    assertThat(players.findValuesAsText("forced")).containsExactly("4", "1");
    assertThat(players.at("/p1/mistakes").asInt()).isEqualTo(1);
    assertThat(players.at("/p2/stuck/millis").asLong()).isEqualTo(9_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"help=none", "daily=on", "mode=race"})
  void aReviewIsNoWayToGetHelpThatIsOff(String option) {
    TestClient ann = server.connect().enter("create kakuro 5x5 %s", option);
    ann.ask("start");

    assertThatThrownBy(() -> server.review(ann)).hasMessageContaining("until it is over");
  }

  @Test
  void aPuzzleWithNoSolutionHasNothingToJudge() {
    TestClient ann = server.create("# 3\\ 17\\\n\\4 . .\n\\16 . .");
    ann.does("set r2c2 1");

    assertThat(server.review(ann).get("solvable").asBoolean(true)).isFalse();
  }

  @Test
  void noTimeIsChargedToTwoMistakes() {
    TestClient ann = server.create();
    Stream.of(9, 8, 7, 1).forEach(digit -> after(1_000, ann, "set r2c2 " + digit));

    assertThat(server.review(ann).findValues("cost").stream().map(it -> it.get("millis").asInt()))
        .containsExactly(2_000, 1_000, 1_000);
  }

  @Test
  void aDigitIsLostOnceAndNotToAnothersMistake() {
    TestClient ann = server.create();
    TestClient bob = server.join(ann, "Bob");
    ann.does("set r2c2 9");
    Stream.of("set r3c3 1", "undo").forEach(bob::does);
    Stream.of("set r3c3 1", "undo", "redo", "undo").forEach(ann::does);

    assertThat(server.review(ann).at("/digits/0/cost/digits").asInt()).isEqualTo(1);
  }
}
