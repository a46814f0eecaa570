package dev.gridlog.session;

import static dev.gridlog.testing.Json.json;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.session.FaultyStore.HeldAppend;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DurabilityTest extends AtAVenue {
  private Client ann;
  private Client bob;

  @BeforeEach
  void sitDown() {
    ann = venue.create();
    bob = venue.join(ann, "Bob");
    ann.synced();
    bob.synced();
  }

  private HeldAppend annSetsWhileTheDiskIsSlow() {
    HeldAppend append = venue.store.holdNextAppend();
    ann.say(SET, "m1", "r2c2", 1);
    append.await();
    return append;
  }

  private void storeBehindItsBack(String type, String data) {
    Log log = venue.store.find(ann.session()).join().orElseThrow();
    venue
        .store
        .append(log, List.of(new StoredEvent(4, venue.now.get(), "p1", type, data, null)))
        .join();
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
    HeldAppend second = venue.store.holdNextAppend();
    ann.say(SET, "m2", "r2c2", 9);
    bob.say("{'type':'sync','id':'s'}").say("{'type':'undo'}");
    first.commit();
    second.await();
    second.lose();

    JsonNode reply = bob.reply();
    assertThat(reply.get("id").asText()).isEqualTo("s");
    assertThat(reply.get("code").asText()).isEqualTo("unavailable");
    assertThat(bob.state.at("/board/cells/r2c2/digit").asInt()).isEqualTo(1);
    assertThat(venue.sessions.look(ann.session(), Quota.UNLIMITED).join().state().toString())
        .isEqualTo(bob.state.toString());
  }

  @Test
  void aFailedAppendDropsWhatWasSentBehindItAndLeavesOthersConnected() {
    HeldAppend append = annSetsWhileTheDiskIsSlow();
    ann.say(SET, "m2", "r2c3", 2);
    append.lose();

    assertThat(ann.reply().get("code").asText()).isEqualTo("unavailable");
    assertThat(ann.closed).succeedsWithin(10, SECONDS).isEqualTo(Peer.Farewell.TRY_AGAIN);
    assertThat(bob.synced().at("/board/cells")).isEmpty();

    Client back = venue.resume(ann, "m1", "m2");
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
    assertThat(venue.resume(ann, "m1").welcome.get("applied").asText()).isEqualTo("m1");
  }

  @Test
  void aConflictLosesNeitherWriter() {
    storeBehindItsBack("chat_posted", "{\"text\":\"from elsewhere\"}");

    assertThat(ann.refused(SET, "m1", "r2c2", 1)).isEqualTo("unavailable");

    assertThat(bob.until(4).at("/chat/4/text").asText()).isEqualTo("from elsewhere");
    assertThat(venue.resume(ann, "m1").does(SET, "m1", "r2c2", 1)).isEqualTo(5);
  }

  @Test
  void movesThatWaitedShareOneAppendAndOneWrite() {
    HeldAppend first = annSetsWhileTheDiskIsSlow();
    HeldAppend second = venue.store.holdNextAppend();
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
  void stoppingAnswersWhatIsUnderWayFirst() {
    HeldAppend append = annSetsWhileTheDiskIsSlow();
    ann.conversation.stop();
    ann.say(SET, "m2", "r2c3", 2);
    assertThat(ann.closed).isNotDone();
    append.commit();

    assertThat(ann.reply().get("type").asText()).isEqualTo("ack");
    assertThat(ann.reply().get("code").asText()).isEqualTo("unavailable");
    assertThat(ann.closed).succeedsWithin(10, SECONDS).isEqualTo(Peer.Farewell.STOPPING);
    assertThat(venue.log(bob)).hasSize(4);
  }

  @Test
  void anUnknownEventStopsItsSessionAndNoOther() {
    Client elsewhere = venue.create();
    storeBehindItsBack("teleported", "{}");
    venue.restart();

    JsonNode error = venue.connect().ask("{'type':'watch','session':'%s'}", ann.session());

    assertThat(error.get("message").asText()).contains("event 4 (\"teleported\") is of a type");
    assertThat(venue.resume(elsewhere).does(CHAT, "still here")).isEqualTo(3);
  }

  @Test
  void anEventThatCannotHaveHappenedStopsItsSession() {
    storeBehindItsBack("digit_set", "{\"cell\":\"r9c9\",\"digit\":1}");
    venue.restart();

    JsonNode error = venue.connect().ask("{'type':'watch','session':'%s'}", ann.session());

    assertThat(error.get("message").asText()).contains("event 4 (\"digit_set\") does not fit");
  }

  @Test
  void timeInTheLogNeverGoesBack() {
    long before = venue.now.getAndAdd(-60_000);

    ann.does(CHAT, "the clock was set back");

    assertThat(venue.log(ann).get(3).at()).isEqualTo(before);
  }

  @Test
  void aSessionInUseStaysInMemoryAndAnIdleOneIsReadAgain() {
    int reads = venue.store.reads.get();
    venue.pass(Limits.IDLE_SESSION_MILLIS * 100);
    Client guest = venue.watch(ann);
    assertThat(guest.until(ann.does(SET, "m1", "r2c2", 1))).isEqualTo(ann.state);
    assertThat(venue.store.reads).hasValue(reads);

    List.of(ann, bob, guest).forEach(client -> client.conversation.onClosed());

    await()
        .until(
            () -> {
              venue.pass(Limits.IDLE_SESSION_MILLIS + 1);
              return venue.sessions.look(ann.session(), Quota.UNLIMITED).join().seq() == 4
                  && venue.store.reads.get() > reads;
            });
    assertThat(venue.resume(ann).synced()).isEqualTo(ann.state);
  }
}
