package dev.gridlog.session;

import static dev.gridlog.testing.Json.json;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.connection.Transport;
import dev.gridlog.limits.Limits;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.testing.node.FaultyStore.HeldAppend;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.TestNode;
import dev.gridlog.testing.node.WithTestNode;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DurabilityTest extends WithTestNode {
  private TestClient ann;
  private TestClient bob;

  @BeforeEach
  void sitDown() {
    ann = server.create();
    bob = server.join(ann, "Bob");
    ann.synced();
    bob.synced();
  }

  private HeldAppend annSetsWhileTheDiskIsSlow() {
    HeldAppend append = server.store.holdNextAppend();
    ann.say(SET, "m1", "r2c2", 1);
    append.await();
    return append;
  }

  private void storeBehindItsBack(String type, String data) {
    StoredEvent event = new StoredEvent(4, server.now.get(), "p1", type, data, null);
    assertThat(
            server
                .store
                .append(EventStore.Append.of(server.logOf(ann), List.of(event), null))
                .join())
        .isTrue();
  }

  @Test
  void nobodySeesAMoveBeforeItIsOnDisk() {
    HeldAppend append = annSetsWhileTheDiskIsSlow();
    assertThat(ann.unread).isEmpty();
    assertThat(bob.unread).isEmpty();

    append.commit();

    assertThat(ann.reply()).isEqualTo(json("{'type':'ack','id':'m1','seq':4}"));
    assertThat(bob.until(4).at("/board/cells/r2c2/digit").asInt()).isEqualTo(1);
  }

  @Test
  void aStateOrARefusalDecidedOnTopOfALostMoveIsNeverSent() {
    HeldAppend first = annSetsWhileTheDiskIsSlow();
    HeldAppend second = server.store.holdNextAppend();
    ann.say(SET, "m2", "r2c2", 9);
    bob.say("{'type':'sync','id':'s'}").say("{'type':'undo'}");
    first.commit();
    second.await();
    second.lose();

    JsonNode reply = bob.reply();
    assertThat(reply.get("id").asText()).isEqualTo("s");
    assertThat(reply.get("code").asText()).isEqualTo("unavailable");
    assertThat(bob.state.at("/board/cells/r2c2/digit").asInt()).isEqualTo(1);
    assertThat(server.stateAt(ann.session(), null).join().state().toString())
        .isEqualTo(bob.state.toString());
  }

  @Test
  void aFailedAppendDropsWhatWasSentBehindItAndLeavesOthersConnected() {
    HeldAppend append = annSetsWhileTheDiskIsSlow();
    ann.say(SET, "m2", "r2c3", 2);
    append.lose();

    assertThat(ann.reply().get("code").asText()).isEqualTo("unavailable");
    assertThat(ann.closed).succeedsWithin(10, SECONDS).isEqualTo(Transport.CloseReason.TRY_AGAIN);
    assertThat(bob.synced().at("/board/cells")).isEmpty();

    TestClient back = server.resume(ann, "m1", "m2");
    assertThat(back.welcome.has("applied")).isFalse();
    assertThat(back.does(SET, "m1", "r2c2", 1)).isEqualTo(4);
    assertThat(bob.until(4)).isEqualTo(back.state);
    assertThat(ann.unread).isEmpty();
  }

  @Test
  void anAppendThatOnlySeemedToFailIsShownAndNotRepeated() {
    annSetsWhileTheDiskIsSlow().commitButReportFailure();

    assertThat(ann.reply().get("code").asText()).isEqualTo("unavailable");
    assertThat(bob.until(4).at("/board/cells/r2c2/digit").asInt()).isEqualTo(1);
    assertThat(server.resume(ann, "m1").welcome.get("applied").asText()).isEqualTo("m1");
  }

  @Test
  void afterAConflictTheTailIsReadAndTheCommandDecidedAgain() {
    int reads = server.store.reads.get();
    storeBehindItsBack("digit_set", "{\"cell\":\"r2c3\",\"digit\":2}");

    assertThat(ann.does(SET, "m1", "r2c2", 1)).isEqualTo(5);
    assertThat(bob.until(5).at("/board/cells"))
        .hasSize(2)
        .isEqualTo(ann.synced().at("/board/cells"));
    assertThat(server.resume(ann).ask(SET, "m1", "r2c2", 1))
        .isEqualTo(json("{'type':'ack','id':'m1','seq':5,'duplicate':true}"));
    assertThat(server.store.reads).as("the log is not read from its start").hasValue(reads);
  }

  @Test
  void aDecisionThatTheTailUndoesLeavesNoEventReceiptOrDiff() {
    TestClient earlier = server.resume(bob);
    storeBehindItsBack("player_kicked", "{\"player\":\"p2\"}");

    assertThat(bob.refused(SET, "m1", "r2c2", 1)).isEqualTo("not_joined");
    assertThat(ann.synced().at("/board/cells")).isEmpty();
    assertThat(server.log(ann)).hasSize(4);
    TestClient spectator =
        server
            .connect()
            .enter(
                "{'type':'watch','session':'%s','since':%d}",
                ann.session(), earlier.welcome.get("head").asLong());
    assertThat(spectator.next().get("event").asText()).isEqualTo("player_kicked");
  }

  @Test
  void aMoveSentBeforeHangingUpSurvivesAConflictInTheBatchThatResumes() {
    HeldAppend slow = server.store.holdNextAppend();
    bob.say(CHAT, "first");
    slow.await();
    HeldAppend conflicting = server.store.holdNextAppend();
    ann.say(SET, "m1", "r2c2", 1).connection.onClosed();

    TestClient back = server.connect().say("resume %s %s", ann.session(), ann.token());
    // A question that is asked later is looked up later, so the resume is waiting by then.
    server.logOf(ann);
    slow.commit();
    conflicting.await();
    StoredEvent theirs =
        new StoredEvent(5, server.now.get(), "p2", "chat_posted", "{\"text\":\"hi\"}", null);
    server.store.append(EventStore.Append.of(server.logOf(bob), List.of(theirs), null)).join();
    conflicting.commit();

    assertThat(back.reply().at("/state/board/cells/r2c2/digit").asInt()).isEqualTo(1);
  }

  @Test
  void movesThatWaitedShareOneAppendAndOneWrite() {
    HeldAppend first = annSetsWhileTheDiskIsSlow();
    HeldAppend second = server.store.holdNextAppend();
    for (int digit = 1; digit <= 9; digit++) {
      ann.say(SET, "d" + digit, "r3c3", digit);
    }
    int writesBefore = bob.writes.get();
    first.commit();
    assertThat(second.await()).hasSize(9);
    second.commit();

    bob.until(13);
    assertThat(bob.writes.get() - writesBefore).isEqualTo(2);
  }

  @Test
  void oneAppendTakesOnlySoMuchOfTheWaitingMail() {
    List<TestClient> tabs = Stream.generate(() -> server.resume(bob)).limit(3).toList();
    HeldAppend first = annSetsWhileTheDiskIsSlow();
    HeldAppend second = server.store.holdNextAppend();
    tabs.forEach(tab -> IntStream.range(0, 100).forEach(i -> tab.say(CHAT, "hello")));
    first.commit();

    assertThat(second.await()).hasSize(Limits.MAIL_PER_TURN);
    second.commit();
    bob.until(304);
  }

  @Test
  void oneAppendHoldsBackOnlySoManyBytes() {
    IntStream.range(0, 200).forEach(i -> bob.does(CHAT, "x".repeat(500)));
    int stateBytes = bob.synced().toString().length();
    HeldAppend first = annSetsWhileTheDiskIsSlow();
    HeldAppend second = server.store.holdNextAppend();
    IntStream.range(0, 20).forEach(i -> bob.say("set r3c3 %d", 1 + i % 9).say("sync"));
    first.commit();

    assertThat(second.await()).hasSize(Limits.HELD_BYTES_PER_TURN / stateBytes + 1);
    second.commit();
  }

  @Test
  void theStoresWriterIsNotKeptBusyWithACrowd() {
    Stream.generate(server::connect).limit(100).forEach(it -> it.enter("watch %s", ann.session()));
    annSetsWhileTheDiskIsSlow().commit();
    bob.until(4);

    assertThat(bob.lastWriter).isNotEqualTo("store-writer");
  }

  @Test
  void whatIsSentBehindALateRequestIsNotAppliedInALaterTurn() {
    TestClient back = server.resume(ann, "late");
    HeldAppend first = server.store.holdNextAppend();
    bob.say(CHAT, "one");
    first.await();
    HeldAppend second = server.store.holdNextAppend();
    bob.say(CHAT, "two");
    ann.say(SET, "late", "r2c2", 1);
    first.commit();
    second.await();
    ann.say(SET, "later", "r2c3", 2);
    second.commit();

    assertThat(back.synced().at("/board/cells")).isEmpty();
  }

  @Test
  void aMoveInAGameThatAnotherNodeDeletedIsRefused() {
    assertThat(server.store.delete(server.logOf(ann), 3).join()).isTrue();

    assertThat(ann.ask(SET, "m1", "r2c2", 1).get("message").asText()).contains("deleted");
  }

  @Test
  void aGapInTheLogStopsItsSession() {
    ann.does(CHAT, "the fourth event");
    ann.does(CHAT, "the fifth");
    server.close();
    Jdbi.create("jdbc:sqlite:" + folder.resolve("gridlog.db"))
        .useHandle(sql -> sql.execute("DELETE FROM events WHERE seq = 4"));
    server = new TestNode(folder);

    JsonNode error = server.connect().ask("{'type':'watch','session':'%s'}", ann.session());

    assertThat(error.get("message").asText()).contains("event 4 is missing");
  }

  @Test
  void stoppingAnswersWhatIsUnderWayFirst() {
    HeldAppend append = annSetsWhileTheDiskIsSlow();
    ann.connection.stop();
    ann.say(SET, "m2", "r2c3", 2);
    assertThat(ann.closed).isNotDone();
    append.commit();

    assertThat(ann.reply().get("type").asText()).isEqualTo("ack");
    assertThat(ann.reply().get("code").asText()).isEqualTo("unavailable");
    assertThat(ann.closed).succeedsWithin(10, SECONDS).isEqualTo(Transport.CloseReason.STOPPING);
    assertThat(server.log(bob)).hasSize(4);
  }

  @Test
  void anUnknownEventStopsItsSessionAndNoOther() {
    TestClient elsewhere = server.create();
    storeBehindItsBack("teleported", "{}");
    server.restart();

    JsonNode error = server.connect().ask("{'type':'watch','session':'%s'}", ann.session());

    assertThat(error.get("message").asText()).contains("event 4 (\"teleported\") is of a type");
    assertThat(server.resume(elsewhere).does(CHAT, "still here")).isEqualTo(3);
  }

  @Test
  void anEventThatCannotHaveHappenedStopsItsSession() {
    storeBehindItsBack("digit_set", "{\"cell\":\"r9c9\",\"digit\":1}");
    server.restart();

    JsonNode error = server.connect().ask("{'type':'watch','session':'%s'}", ann.session());

    assertThat(error.get("message").asText()).contains("event 4 (\"digit_set\") does not fit");
  }

  @Test
  void timeInTheLogNeverGoesBack() {
    long before = server.now.getAndAdd(-60_000);

    ann.does(CHAT, "the clock was set back");

    assertThat(server.log(ann).get(3).at()).isEqualTo(before);
  }

  @Test
  void aSessionInUseStaysInMemoryAndAnIdleOneIsReadAgain() {
    int reads = server.store.reads.get();
    server.pass(Limits.IDLE_SESSION_MILLIS * 100);
    TestClient guest = server.watch(ann);
    assertThat(guest.until(ann.does(SET, "m1", "r2c2", 1))).isEqualTo(ann.state);
    assertThat(server.store.reads).hasValue(reads);

    List.of(ann, bob, guest).forEach(client -> client.connection.onClosed());

    await()
        .until(
            () -> {
              server.pass(Limits.IDLE_SESSION_MILLIS + 1);
              return server.stateAt(ann.session(), null).join().seq() == 4
                  && server.store.reads.get() > reads;
            });
    assertThat(server.resume(ann).synced()).isEqualTo(ann.state);
  }
}
