package dev.gridlog.boggle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoggleTest extends WithTestNode {
  private TestClient ann;
  private TestClient bob;

  @BeforeEach
  void sitDown() {
    ann = server.connect().enter("create boggle mmgeuskde seconds=60 rounds=2 seed=5 name=Ann");
    bob = server.join(ann, "Bob");
  }

  @Test
  void aWordCountsOnlyBeforeTheDeadlineWhichAPauseMoves() {
    ann.does("start");
    server.pass(20_000);
    ann.does("pause");
    assertThat(bob.synced().get("board").has("tiles")).isFalse();
    assertThat(bob.refused("word emu")).isEqualTo("wrong_phase");
    server.pass(500_000);
    ann.does("pause off");

    server.now.addAndGet(39_999);
    bob.does("word emu");
    server.now.addAndGet(1);

    assertThat(bob.refused("word duke")).isEqualTo("wrong_phase");
    assertThat(bob.synced().at("/board/missed").toString()).contains("duke").doesNotContain("emu");
  }

  @Test
  void aRoundHasOneTimerHoweverOftenItIsPaused() {
    ann.does("start");
    for (int i = 0; i < 20; i++) {
      ann.does("pause");
      server.pass(10);
      ann.does("pause off");
    }
    await().until(server::timers, count -> count == 1);
    ann.does("pause");
    await().until(server::timers, count -> count == 0);
    ann.does("pause off");
    server.delete(ann.session(), ann.token()).join();
    assertThat(server.timers()).isZero();
  }

  @Test
  void aSaveHoldsNoBoardThatHasNotBeenDealt() {
    ann.does("start 5");

    assertThat(server.export(ann)).contains("countdown_started").doesNotContain("seed", "\"m\"");
  }

  @Test
  void aForkedRoundWaitsWithTheTimeThatItHadLeft() {
    ann.does("start");
    server.pass(45_000);
    long word = ann.does("word emu");
    ann.does("finish");
    String fork = server.fork(ann.session(), word).join().session();
    server.pass(3_600_000);

    TestClient again = server.connect().enter("join %s Ann", fork);

    assertThat(again.state.at("/board/endsAt").asLong()).isEqualTo(server.now.get() + 15_000);
    assertThat(again.refused("word emu")).isEqualTo("already_found");
  }

  @ParameterizedTest
  @ValueSource(strings = {"size=11", "size=5 classic", "rounds=0", "dice=loaded", "cancelShared=2"})
  void refusesOptionsThatMakeNoGame(String options) {
    assertThat(server.connect().refused("create boggle %s", options)).isEqualTo("bad_request");
  }

  @Test
  void aPauseIsNotPlayedTime() {
    for (int round = 0; round < 2; round++) {
      ann.does("start");
      server.pass(4_000);
      ann.does("pause");
      server.pass(90_000);
      bob.does(CHAT, "tea");
      server.pass(30_000);
      ann.does("pause off");
      server.pass(1_000);
      ann.does("finish");
    }

    assertThat(ann.state.get("playedMillis").asLong()).isEqualTo(10_000);
  }

  @Test
  void aCopyFromDuringARoundWaitsForItsHostAndSaysThatTheTypedBoardIsGone() {
    ann.does("start 3");
    server.pass(3_000);
    assertThat(bob.synced().at("/board/gridLost").isMissingNode()).isTrue();
    String copy = server.load(server.export(ann).getBytes(UTF_8)).join().session();

    TestClient back = server.connect().enter("join %s Ann", copy);
    server.pass(60_000);

    assertThat(back.synced().get("status").asText()).isEqualTo("waiting");
    assertThat(back.state.at("/board/gridLost").asBoolean()).isTrue();
    back.does("start");
    assertThat(server.load(server.export(back).getBytes(UTF_8))).isCompleted();
  }
}
