package dev.gridlog.session;

import static dev.gridlog.testing.Json.json;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridlog.limits.Limits;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.testing.Auction;
import dev.gridlog.testing.node.FaultyStore;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Hidden views, timers and slow work, through the {@link Auction}. */
class GameHooksTest extends WithTestNode {
  private static final String BID = "{'type':'bid','amount':%d}";

  private TestClient ann;
  private TestClient bob;

  @BeforeEach
  void sitDown() {
    ann = server.connect().enter("{'type':'create','game':'auction'}");
    bob = server.join(ann, "Bob");
  }

  @Test
  void aSecretReachesOnlyItsOwnerLiveOrOnResuming() {
    TestClient guest = server.watch(ann);
    TestClient bobBefore = server.resume(bob);
    long seq = ann.does(BID, 4242);

    assertThat(ann.synced().get("board")).isEqualTo(json("{'bidders':1,'mine':4242}"));
    server.restart();
    for (TestClient other : new TestClient[] {bob, guest, server.resume(bobBefore)}) {
      assertThat(other.until(seq).get("board")).isEqualTo(json("{'bidders':1}"));
      assertThat(other.seen("diff").toString()).doesNotContain("4242");
    }
  }

  @Test
  void aPrivateFieldIsStoredApartAndReadBack() {
    ann.does(BID, 5);
    StoredEvent created = server.log(ann).get(0);
    assertThat(created.data()).isEqualTo("{}");
    assertThat(created.secrets()).isEqualTo("{\"reserve\":31337}");

    server.restart();
    server.pass(Auction.MILLIS);
    assertThat(server.watch(ann).state.at("/board/reserve").asInt()).isEqualTo(31_337);
  }

  @Test
  void theDeadlineIsTheServersOwnEvent() {
    long seq = ann.does(BID, 5);
    await().until(server::hasTimer);
    server.pass(Auction.MILLIS - 1);
    assertThat(ann.synced().get("status").asText()).isEqualTo("playing");

    server.pass(1);

    assertThat(bob.until(seq + 1).at("/board/bids")).isEqualTo(json("{'p1':5}"));
    assertThat(bob.seen("diff").get(1).has("by")).isFalse();
  }

  @Test
  void noMoveSlipsInAfterTheDeadlineThoughTheTimerIsLate() {
    ann.does(BID, 5);
    server.now.addAndGet(Auction.MILLIS);

    assertThat(bob.refused(BID, 9)).isEqualTo("wrong_phase");
    assertThat(bob.synced().get("status").asText()).isEqualTo("finished");
  }

  @Test
  void aDeadlineThatCouldNotBeStoredIsTriedAgain() {
    long seq = ann.does(BID, 5);
    await().until(server::hasTimer);
    FaultyStore.HeldAppend append = server.store.holdNextAppend();
    server.pass(Auction.MILLIS);
    append.await();
    append.lose();

    await().until(server::hasTimer);
    assertThat(server.timerDelays()).as("not at once, against a failing disk").containsOnly(1_000L);
    server.pass(1_000);

    assertThat(bob.until(seq + 1).get("status").asText()).isEqualTo("finished");
  }

  @Test
  void aTimerThatRangEarlyIsSetAgain() {
    ann.does(BID, 5);
    await().until(server::hasTimer);
    FaultyStore.HeldAppend append = server.store.holdNextAppend();
    bob.say(CHAT, "this keeps the session from its next turn");
    append.await();
    server.pass(Auction.MILLIS);
    server.now.decrementAndGet();
    append.commit();

    await().untilAsserted(() -> assertThat(server.timerDelays()).containsExactly(1L));
  }

  @Test
  void slowWorkHoldsUpOnlyItsSenderAndIsRedoneForAChangedBoard() throws InterruptedException {
    BlockingQueue<Runnable> work = server.holdSlowWork();
    ann.does(BID, 5);
    ann.say("{'type':'appraise','id':'slow'}").say("{'type':'bid','id':'later','amount':100}");
    Runnable stale = work.poll(10, SECONDS);

    bob.does(BID, 7);
    stale.run();
    Runnable fresh = work.poll(10, SECONDS);
    bob.does(CHAT, "chat leaves the board as it is");
    fresh.run();

    assertThat(ann.reply().get("id").asText()).isEqualTo("slow");
    assertThat(ann.reply().get("id").asText()).isEqualTo("later");
    assertThat(ann.synced().get("board")).isEqualTo(json("{'bidders':2,'total':12,'mine':100}"));
  }

  @Test
  void aJigsawIsSolvedOffTheSessionsThreads() throws InterruptedException {
    TestClient host = server.connect().enter("create jigsaw");
    BlockingQueue<Runnable> work = server.holdSlowWork();
    host.say("solve");
    work.poll(10, SECONDS).run();

    assertThat(host.reply().get("type").asText()).isEqualTo("ack");
    assertThat(host.synced().get("status").asText()).isEqualTo("finished");
  }

  @Test
  void slowWorkGivesUpOnABoardThatKeepsChanging() throws InterruptedException {
    BlockingQueue<Runnable> work = server.holdSlowWork();
    ann.say("{'type':'appraise'}");
    for (int attempt = 1; attempt <= Limits.SLOW_WORK_ATTEMPTS; attempt++) {
      Runnable stale = work.poll(10, SECONDS);
      bob.does(BID, attempt);
      stale.run();
    }

    assertThat(ann.reply().get("code").asText()).isEqualTo("busy");
  }

  @Test
  void anErrorInTheRulesDoesNotStopTheSession() {
    assertThat(ann.refused("crash error")).isEqualTo("unavailable");
    assertThat(bob.does(BID, 1)).isEqualTo(4);
  }

  @Test
  void aFaultInACommandsRecordIsAnswered() {
    assertThat(ann.refused("crash record")).isEqualTo("server_error");
    ann.does(BID, 1);
  }

  @Test
  void aGameWithNoUndoSaysSo() {
    assertThat(ann.ask("undo").get("message").asText())
        .isEqualTo("moves cannot be taken back in Auction");
  }

  @Test
  void aFaultInTheRulesIsAnErrorThatShowsNoInternals() {
    assertThat(ann.refused("crash")).isEqualTo("server_error");
    assertThat(ann.refused("crash evolve")).isEqualTo("server_error");
    assertThat(bob.synced().at("/board/bidders").asInt()).isZero();
    assertThat(ann.seen.toString()).doesNotContain("planted", "Exception");
    assertThat(ann.does(BID, 1)).isEqualTo(4);
  }
}
