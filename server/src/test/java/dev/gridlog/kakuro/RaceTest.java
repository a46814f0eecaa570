package dev.gridlog.kakuro;

import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.testing.Json;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.TestNode;
import dev.gridlog.testing.node.WithTestNode;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RaceTest extends WithTestNode {
  private TestClient ann;
  private TestClient bob;

  @BeforeEach
  void sitDown() {
    ann = server.createRace();
    bob = server.join(ann, "Bob");
  }

  @Test
  void beginsWhenTheCountdownRunsOutEvenAcrossARestart() {
    assertThat(bob.refused("start")).isEqualTo("forbidden");
    long counting = ann.does("start 3");
    assertThat(ann.state.at("/board/startsAt").asLong()).isEqualTo(server.now.get() + 3_000);
    assertThat(ann.refused("set r2c2 1")).isEqualTo("wrong_phase");
    assertThat(ann.refused("start")).isEqualTo("wrong_phase");

    server.restart();
    TestClient back = server.resume(ann);
    await().until(server::hasTimer);
    server.pass(3_000);

    assertThat(back.until(counting + 1).get("status").asText()).isEqualTo("playing");
  }

  @Test
  void ranksByTimeAndShowsTheGridsOnlyAtTheEnd() {
    TestClient guest = server.watch(ann);
    ann.does("start");
    server.pass(5_000);
    bob.solvesTiny();
    assertThat(bob.refused("undo")).isEqualTo("wrong_phase");
    assertThat(ann.refused("hint")).isEqualTo("forbidden");
    ann.say("cursor r2c3");
    assertThat(ann.synced().at("/players/p2"))
        .isEqualTo(Json.json("{'name':'Bob','filled':4,'rank':1,'millis':5000}"));
    guest.synced();
    assertThat(ann.seen + "" + guest.seen).doesNotContain("r2c3");

    server.pass(2_000);
    ann.solvesTiny();

    assertThat(guest.synced().get("status").asText()).isEqualTo("finished");
    assertThat(guest.state.at("/players/p1/rank").asInt()).isEqualTo(2);
    assertThat(guest.state.at("/players/p2/cells")).hasSize(4);
  }

  @Test
  void doesNotWaitForAPlayerWhoLeaves() {
    ann.does("start");
    ann.solvesTiny();
    bob.does("leave");

    assertThat(ann.synced().get("status").asText()).isEqualTo("finished");
  }

  @Test
  void nothingPastTheHorizonCanBeFetchedWhileItRuns() {
    long start = ann.does("start");
    long move = ann.does("set r2c3 2");
    bob.does("leave");

    assertThat(server.export(ann)).hasLineCount((int) start).doesNotContain("r2c3");
    assertThat(TestNode.refusalOf(server.stateAt(ann.session(), start)).code())
        .isEqualTo(WRONG_PHASE);
    assertThat(TestNode.refusalOf(server.fork(ann.session(), move)).code()).isEqualTo(WRONG_PHASE);
    assertThat(server.connect().refused("replay %s 0 1 %d", ann.session(), move))
        .isEqualTo("wrong_phase");

    ann.does("finish");
    ServerMessage.State then = server.stateAt(ann.session(), move).join();
    assertThat(then.state().at("/players/p1/cells/r2c3/digit").asInt()).isEqualTo(2);
  }

  @Test
  void aForksClockWaitsForItsFirstPlayer() {
    ann.does("start");
    server.pass(4_000);
    long move = ann.does("set r2c2 1");
    ann.does("finish");
    server.pass(60_000);
    String fork = server.fork(ann.session(), move).join().session();
    server.pass(60_000);

    TestClient again = server.connect().enter("join %s Ann", fork);
    assertThat(again.state.at("/board/cells/r2c2/digit").asInt()).isEqualTo(1);
    server.pass(1_000);
    again.solvesTiny();

    assertThat(again.synced().at("/players/p1/millis").asLong()).isEqualTo(5_000);
  }

  @Test
  void aSaveIsRefusedIfItsCountdownRunsOutWhileNobodyIsSeated() {
    ann.does("start 1");
    String fork = server.fork(ann.session(), null).join().session();
    String save = server.export(server.connect().enter("watch %s", fork));
    server.pass(2_000);
    long seq = save.lines().count();
    String started =
        "{'seq':%d,'at':%d,'type':'race_started'}"
            .formatted(seq, ann.state.at("/board/startsAt").asLong());
    String forged = save.replaceFirst("\"events\":\\d+", "\"events\":" + seq) + Json.json(started);

    assertThat(TestNode.refusalOf(server.load(forged.getBytes(UTF_8))))
        .hasMessageEndingWith("the clocks stand still until someone takes a seat");
  }

  @Test
  void aRaceThatIsEndedEarlyCountsEachRacersRightDigits() {
    TestClient host = server.createRace();
    TestClient rival = server.join(host, "Bob");
    host.does("start");
    Stream.of("r2c2", "r2c3", "r3c2", "r3c3").forEach(cell -> host.does("set %s 9", cell));
    Stream.of("r2c3 2", "r3c2 3").forEach(move -> rival.does("set %s", move));
    assertThat(rival.synced().findValues("right")).isEmpty();

    host.does("finish");

    assertThat(rival.synced().get("players").findValuesAsText("right")).containsExactly("0", "2");
    String forged = server.export(host).replace("\"1231\"", "\"123\"");
    assertThat(TestNode.refusalOf(server.load(forged.getBytes(UTF_8))))
        .hasMessageContaining("a digit for each white cell");
  }
}
