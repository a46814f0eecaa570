package dev.gridlog.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridlog.store.Uptime;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.TestNode;
import dev.gridlog.testing.node.WithTestNode;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class HoldClockTest extends WithTestNode {
  private TestClient ann;

  private void start(String options) {
    ann = server.connect().enter("create boggle mmgeuskde seconds=60 name=Ann %s", options);
    ann.does("start");
  }

  /** Lets time pass as a running server sees it. */
  private void serve(int seconds) {
    for (int second = 0; second < seconds; second++) {
      awaitTheNote();
      server.pass(1_000);
    }
  }

  /** Then there are two timers: the round's, and the one for the next note of uptime. */
  private void awaitTheNote() {
    await().pollInterval(Duration.ofMillis(1)).until(server::timers, count -> count == 2);
  }

  private void restartAfter(long millis) {
    awaitTheNote();
    server.now.addAndGet(millis);
    server.restart();
    ann = server.resume(ann);
  }

  private long millisLeft() {
    return ann.synced().at("/board/endsAt").asLong() - server.now.get();
  }

  @Test
  void theTimeInWhichNoNodeWasServingIsGivenBack() {
    start("holdClock=on");
    serve(32);
    restartAfter(100_000);
    assertThat(millisLeft()).isEqualTo(28_000);
    ann.does("word emu");

    serve(8);
    restartAfter(5_000);
    assertThat(millisLeft()).isEqualTo(20_000);
    serve(20);

    assertThat(ann.synced().get("playedMillis").asLong()).isEqualTo(60_000);
    assertThat(server.load(server.export(ann).getBytes(UTF_8))).isCompleted();
  }

  @Test
  void aNodeThatSleptHoldsTheClockBeforeItsTimerEndsTheRound() {
    start("holdClock=on");
    serve(5);
    awaitTheNote();

    server.pass(3_600_000);

    assertThat(millisLeft()).isEqualTo(55_000);
  }

  @Test
  void timeInWhichARestartedNodeServedCountsThoughNobodyCameBack() {
    start("holdClock=on");
    serve(5);
    awaitTheNote();
    server.now.addAndGet(100_000);
    server.restart();
    server.pass(30_000);

    ann = server.resume(ann);

    assertThat(millisLeft()).isEqualTo(25_000);
  }

  @Test
  void anotherNodesTimeCounts() {
    start("holdClock=on");
    long now = server.now.get();
    server.real.uptime().record(new Uptime.Span(now - 1, now + 40_000)).join();

    restartAfter(50_000);

    assertThat(millisLeft()).isEqualTo(20_000);
  }

  @Test
  void withoutTheOptionTheClockRunsOn() {
    start("");
    server.now.addAndGet(100_000);
    server.restart();

    assertThat(server.resume(ann).refused("word emu")).isEqualTo("wrong_phase");
  }

  @Test
  void aSaveCannotGiveMoreTimeThanHasPassed() {
    start("holdClock=on");
    restartAfter(10_000);
    String save = server.export(ann).replace("\"millis\":10000", "\"millis\":10001");

    assertThat(TestNode.refusalOf(server.load(save.getBytes(UTF_8))))
        .hasMessageContaining("millis must lie within");
  }
}
