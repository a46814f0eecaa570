package dev.gridlog.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridlog.testing.Json;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest extends WithTestNode {
  private TestClient ann;
  private TestClient viewer;

  @BeforeEach
  void record() {
    ann = server.create();
    for (String move : List.of("set r2c2 7", "set r2c2 1", "undo", "mark r2c3 1 2", "chat well?")) {
      server.pass(move.equals("undo") ? 60_000 : 1_000);
      ann.does(move);
    }
    viewer = server.connect();
  }

  @Test
  void captionsEachStep() {
    assertThat(viewer.ask("replay %s 0", ann.session()).get("replay").asBoolean()).isTrue();
    assertThat(viewer.reply().get("seq").asLong()).isEqualTo(ann.seq);

    assertThat(viewer.state).isEqualTo(ann.state);
    assertThat(viewer.seen("diff").stream().map(diff -> diff.get("caption").asText()))
        .containsExactly(
            "joined",
            "wrote 7 in r2c2",
            "changed 7 to 1 in r2c2",
            "took back 1 in r2c2, leaving 7",
            "pencilled 1 2 in r2c3",
            "said: well?");
  }

  @Test
  void keepsThePaceButNeverPausesLong() {
    viewer.ask("replay %s 2 3 5", ann.session());
    for (long pause : new long[] {500, 2_000}) {
      await().until(server::hasTimer);
      server.pass(pause - 1);
      assertThat(viewer.unread).isEmpty();
      server.pass(1);
      assertThat(viewer.next().get("type").asText()).isEqualTo("diff");
    }

    assertThat(viewer.reply()).isEqualTo(Json.json("{'type':'ack','seq':5}"));
  }

  @Test
  void aLaterRequestEndsItAndTheConnectionHasLeftItsSession() {
    ann.ask("{'type':'replay','id':'r','session':'%s','from':2}", ann.session());
    ann.say("{'type':'stop','id':'s'}").say("undo");

    assertThat(ann.reply()).isEqualTo(Json.json("{'type':'ack','id':'r','seq':2}"));
    assertThat(ann.reply()).isEqualTo(Json.json("{'type':'ack','id':'s','seq':2}"));
    assertThat(ann.reply().get("code").asText()).isEqualTo("not_joined");
  }

  @ParameterizedTest
  @ValueSource(strings = {"from=0", "to=99", "from=4 to=3", "speed=-1"})
  void aRefusedReplayLeavesTheSeatAlone(String fields) {
    assertThat(ann.refused("replay %s %s", ann.session(), fields)).isEqualTo("bad_request");
    ann.does("undo");
  }

  @Test
  void readsALogOfManyPages() {
    for (int i = 0; i < 450; i++) {
      ann.say("set r3c3 %d", 1 + i % 9);
    }
    ann.until(ann.seq + 450);

    viewer.ask("replay %s speed=0 from=201", ann.session());
    viewer.reply();

    assertThat(viewer.state).isEqualTo(ann.state);
    assertThat(server.export(ann)).hasLineCount(1 + (int) ann.seq);
  }
}
