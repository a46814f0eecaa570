package dev.gridlog.archive;

import static dev.gridlog.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.PlayerId;
import dev.gridlog.limits.Quota;
import dev.gridlog.store.Log;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GhostsTest extends WithTestNode {
  private TestClient challenge(TestClient recorded, Long seq) {
    Log log =
        server
            .node
            .ghosts()
            .challenge(
                recorded.welcome.get("watch").asText(), new PlayerId(1), seq, Quota.UNLIMITED);
    return server.connect().enter("join %s Bob", log.sessionId());
  }

  @Test
  void aRaceIsRunAgainstTheRecordedPace() {
    TestClient ann = server.createRace();
    ann.does("start");
    assertThatThrownBy(() -> challenge(ann, null)).hasMessageContaining("has not played");
    server.pass(400_000);
    ann.solvesTiny();

    TestClient bob = challenge(ann, null);
    assertThat(bob.state.get("board").has("grid")).isFalse();
    assertThat(bob.state.get("ghost"))
        .isEqualTo(json("{'name':'Ann','progress':[[400000,1],[400000,2],[400000,3],[400000,4]]}"));
    bob.does("start");
    bob.solvesTiny();
    assertThat(bob.synced().at("/ghost/result")).isEqualTo(json("{'count':4,'millis':400000}"));
    assertThat(server.reloaded(bob).get("ghost")).hasToString(bob.state.get("ghost").toString());
  }

  @Test
  void anEarlierRoundKeepsItsTilesAndLanguageAndLosesItsPause() {
    TestClient ann =
        server
            .connect()
            .enter(
                "{'type':'create','game':'boggle','name':'Ann','options':{'grid':'a ñ qu/n o .','language':'es','rounds':2}}");
    ann.does("start");
    JsonNode tiles = ann.state.at("/board/tiles");
    server.pass(1_000);
    ann.does("pause");
    server.pass(50_000);
    ann.does("pause off");
    server.pass(2_000);
    ann.does("word año");
    long end = ann.does("finish");
    ann.does("start");
    ann.does("finish");

    TestClient bob = challenge(ann, end);
    bob.does("start");
    assertThat(bob.state.at("/board/tiles")).isEqualTo(tiles);
    assertThat(bob.seen.toString()).doesNotContain("año");
    bob.does("word año");
    bob.does("finish");
    assertThat(bob.synced().get("ghost"))
        .isEqualTo(
            json(
                "{'name':'Ann','progress':[[3000,1]],'result':{'count':1,'score':1,'words':{'año':1}}}"));
  }

  @Test
  void aGridOfOneRowIsNotFoldedIntoASquare() {
    TestClient ann =
        server.connect().enter("{'type':'create','game':'boggle','options':{'grid':'emus/'}}");
    ann.does("start");
    ann.does("finish");

    TestClient bob = challenge(ann, null);
    bob.does("start");

    assertThat(bob.state.at("/board/tiles")).isEqualTo(ann.state.at("/board/tiles")).hasSize(1);
  }

  @Test
  void aFriendGetsTheGhostsGivenDigits() {
    TestClient ann = server.createRace();
    ann.does("handicap p1 given=2");
    ann.does("start");
    ann.does("set r2c2 1");
    ann.does("set r3c2 3");

    TestClient bob = challenge(ann, null);
    bob.does("start");
    bob.does("set r2c2 1");
    bob.does("set r3c2 3");
    assertThat(bob.state.at("/ghost/result/count").asInt()).isEqualTo(2);
  }

  @Test
  void aGhostShowsNoRudeWordAndScoresNoneThatOnlyItsHandicapAllowed() {
    TestClient ann =
        server
            .connect()
            .enter(
                "{'type':'create','game':'boggle','options':{'grid':'añx/nox/xxx','language':'es'}}");
    ann.does("handicap p1 minLength=2");
    ann.does("start");
    Stream.of("año", "ano", "no").forEach(word -> ann.does("word %s", word));
    ann.does("finish");

    TestClient bob = challenge(ann, null);
    bob.does("start");
    bob.does("finish");
    assertThat(bob.state.at("/ghost/result"))
        .isEqualTo(json("{'count':2,'score':2,'words':{'año':1}}"));
  }
}
