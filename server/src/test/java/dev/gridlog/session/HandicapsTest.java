package dev.gridlog.session;

import static dev.gridlog.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.TestNode;
import dev.gridlog.testing.node.WithTestNode;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HandicapsTest extends WithTestNode {
  @Test
  void aShortWordScoresForItsPlayerAloneAndAMultiplierIsFixedWithTheResults() {
    TestClient ann = server.connect().enter("create boggle mmgeuskde minLength=4 rounds=2");
    TestClient bob = server.join(ann, "Bob");
    ann.does("handicap p2 minLength=3 multiplier=1.5");
    ann.does("start");
    assertThat(ann.refused("handicap p2")).isEqualTo("wrong_phase");
    assertThat(ann.refused("word emu")).isEqualTo("too_short");
    Stream.of("emu", "gummed").forEach(word -> bob.does("word %s", word));
    ann.does("finish");
    ann.does("handicap p2 multiplier=5");
    ann.does("accept muse p1");

    assertThat(bob.synced().at("/board/results/p2"))
        .isEqualTo(
            json(
                "{'score':6,'multiplier':1.5,'words':{'emu':{'points':1,'kind':'short'},'gummed':{'points':3,'kind':'rare'}}}"));
    assertThat(server.reloaded(ann).at("/players/p2/handicap/multiplier").asInt()).isEqualTo(5);
    assertThat(server.reloaded(ann).at("/players/p2/score").asInt()).isEqualTo(6);
  }

  @Test
  void whoeverLeavesAfterTheRoundKeepsItsResultAndItsMultiplier() {
    TestClient ann = server.connect().enter("create boggle mmgeuskde");
    TestClient bob = server.join(ann, "Bob");
    Stream.of("start", "finish", "handicap p2 multiplier=5").forEach(ann::does);
    bob.does("appeal uke");
    bob.does("leave");
    Stream.of("accept muse p1", "accept uke").forEach(ann::does);

    assertThat(ann.synced().at("/board/results/p2"))
        .isEqualTo(json("{'score':1,'words':{'uke':{'points':1,'kind':'accepted'}}}"));
  }

  @Test
  void rivalsWaitOutAHeadStart() {
    TestClient ann = server.createRace();
    TestClient bob = server.join(ann, "Bob");
    ann.does("handicap p2 headStart=30");
    ann.does("start");
    bob.does("set r2c2 1");
    server.pass(29_999);

    assertThat(ann.refused("set r2c2 1")).isEqualTo("wrong_phase");
    assertThat(server.join(ann, "Cy").refused("set r2c2 1")).isEqualTo("wrong_phase");
    assertThat(ann.synced().at("/players/p1/startsAt").asLong()).isEqualTo(server.now.get() + 1);
    server.pass(1);
    ann.does("set r2c2 1");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3})
  void givenDigitsAreRightFixedAndSecret(int countdown) {
    TestClient ann = server.createRace();
    TestClient bob = server.join(ann, "Bob");
    ann.does("handicap p2 given=9");
    ann.does("start %d", countdown);
    assertThat(server.export(ann)).doesNotContain("r2c3");
    server.pass(3_000);

    assertThat(bob.synced().at("/board/cells"))
        .isEqualTo(
            json(
                "{'r2c3':{'digit':2,'by':'p2','deduced':true},'r3c3':{'digit':1,'by':'p2','deduced':true}}"));
    assertThat(bob.refused("clear r2c3")).isEqualTo("bad_cell");
    assertThat(bob.refused("undo")).isEqualTo("nothing_to_undo");
    ann.synced();
    assertThat(ann.seen.toString()).doesNotContain("r2c3");
    Stream.of("r2c2 1", "r3c2 3").forEach(move -> bob.does("set %s", move));
    ann.does("finish");
    assertThat(server.reloaded(ann).at("/players/p2/rank").asInt()).isOne();
  }

  @Test
  void aSaveCannotHoldAHandicapThatNoHostCouldSet() {
    TestClient ann = server.createRace();
    ann.does("handicap p1 headStart=30");
    byte[] forged =
        server.export(ann).replace("\"headStart\":30", "\"headStart\":-1").getBytes(UTF_8);

    assertThat(TestNode.refusalOf(server.load(forged))).hasMessageContaining("headStart must be");
  }
}
