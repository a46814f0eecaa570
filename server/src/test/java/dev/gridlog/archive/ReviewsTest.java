package dev.gridlog.archive;

import static dev.gridlog.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import org.junit.jupiter.api.Test;

class ReviewsTest extends WithTestNode {
  @Test
  void aBoggleRoundHasItsScoresFindsAndNearMisses() {
    TestClient ann =
        server
            .connect()
            .enter(
                "{'type':'create','game':'boggle','options':{'grid':'casa/xoxs/xsox','language':'es','rounds':2}}");
    TestClient bob = server.join(ann, "Bob");
    ann.does("start");
    server.pass(4_000);
    long casa = ann.does("word casa");
    ann.does("word oso");
    bob.does("word oso");
    ann.does("finish");
    ann.does("start");

    JsonNode rounds = server.review(bob).get("rounds");

    assertThat(rounds).hasSize(1);
    JsonNode own = rounds.at("/0/players/p1");
    assertThat(own.get("progress").findValuesAsText("score")).containsExactly("1", "1");
    assertThat(own.at("/progress/0/millis").asLong()).isEqualTo(4_000);
    assertThat(own.at("/best/0"))
        .isEqualTo(json("{'seq':%d,'word':'casa','points':1,'alone':true}".formatted(casa)));
    assertThat(own.get("everydayShare").asDouble())
        .isEqualTo(2.0 / rounds.at("/0/everydayCount").asInt());
    assertThat(own.get("nearMisses"))
        .contains(
            json(
                "{'word':'casas','points':2,'near':'casa','kind':'ending','seq':%d}"
                    .formatted(casa)),
            json(
                "{'word':'caso','points':1,'near':'casa','kind':'tile','seq':%d}".formatted(casa)));
    assertThat(own.get("nearMisses").findValuesAsText("word")).doesNotContain("casa", "oso");
  }

  @Test
  void aJigsawListsTheJoinsThatStand() {
    TestClient ann = server.createJigsaw();
    TestClient bob = server.join(ann, "Bob");
    ann.does("place k2 r1c2 0");
    ann.does("place k3 r1c3 0");
    ann.does("undo");
    server.pass(7_000);
    long joined = bob.does("place k3 r1c3 0");
    bob.does("solve");

    JsonNode review = server.review(ann);

    assertThat(review.get("joins").findValuesAsText("by")).containsExactly("p1", "p2", "p2", "p2");
    assertThat(review.at("/joins/1"))
        .isEqualTo(
            json(
                "{'seq':%d,'millis':7000,'by':'p2','piece':'k3','cell':'r1c3'}".formatted(joined)));
    assertThat(review.at("/joins/3/help").asText()).isEqualTo("solver");
  }

  @Test
  void everyPieceOfATableIsJoinedOnce() {
    TestClient ann = server.connect().enter("create jigsaw mode=table size=3x4");
    ann.does("spread");
    ann.does("solve");

    assertThat(server.review(ann).get("joins").findValuesAsText("cell"))
        .hasSize(12)
        .doesNotHaveDuplicates();
  }
}
