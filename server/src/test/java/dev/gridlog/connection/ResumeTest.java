package dev.gridlog.connection;

import static dev.gridlog.testing.Json.json;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResumeTest extends WithTestNode {
  @Test
  void aRepeatedIdIsAppliedOnceEvenAfterARestart() {
    TestClient ann = server.create();
    long first = ann.does(SET, "m1", "r2c2", 1);
    ann.does(SET, "m2", "r2c2", 2);
    server.restart();
    TestClient back = server.resume(ann);

    JsonNode ack = back.ask("{ 'digit':1.0, 'cell':'r2\\u00632', 'id':'m1', 'type':'set' }");

    assertThat(ack)
        .isEqualTo(json("{'type':'ack','id':'m1','seq':" + first + ",'duplicate':true}"));
    assertThat(back.refused(SET, "m1", "r2c2", 5)).isEqualTo("id_reused");
    assertThat(back.synced().at("/board/cells/r2c2/digit").asInt()).isEqualTo(2);
  }

  @Test
  void anyShapeOfIdIsKnownAgainAfterARestart() {
    TestClient ann = server.create();
    String[] ids = {"7", "'7'", "1.50", "12345678901234567890123", "'\\ud83d'", "'\\u0000'", "'?'"};
    for (String id : ids) {
      assertThat(ann.ask("{'type':'chat','id':%s,'text':'hi'}", id).has("duplicate")).isFalse();
    }
    server.restart();
    TestClient back = server.resume(ann);

    for (String id : ids) {
      assertThat(back.ask("{'type':'chat','id':%s,'text':'hi'}", id).has("duplicate"))
          .as(id)
          .isTrue();
    }
  }

  @Test
  void idsBelongToTheSeat() {
    TestClient ann = server.create();
    TestClient bob = server.join(ann, "Bob");

    assertThat(ann.does(SET, "m1", "r2c2", 1)).isEqualTo(4);
    assertThat(bob.does(SET, "m1", "r2c2", 2)).isEqualTo(5);
  }

  @Test
  void theWelcomeNamesTheLastPendingIdInTheLogAndReceiptsTellTheRest() {
    TestClient ann = server.create();
    ann.does(SET, "a", "r2c2", 1);
    ann.refused(SET, "b", "r1c1", 1);
    ann.does(SET, "c", "r2c3", 2);
    ann.does(SET, "d", "r2c3", 2);

    TestClient back = server.resume(ann, "a", "b", "c", "d", "e");

    assertThat(back.welcome.get("applied").asText()).isEqualTo("c");
    assertThat(back.does("{'type':'receipt','id':'a'}")).isEqualTo(3);
    assertThat(back.refused("{'type':'receipt','id':'b'}")).isEqualTo("not_found");
  }

  @Test
  void aLateRequestFromTheBrokenConnectionCannotOverwriteANewerMove() {
    TestClient ann = server.create();
    ann.does(SET, "m0", "r2c2", 1);
    TestClient back = server.resume(ann, "m1");
    back.does(SET, "m1", "r2c2", 1); // This changes nothing, so it leaves no receipt.
    back.does(SET, "m2", "r2c2", 2);

    ann.say(SET, "m1", "r2c2", 1).say("{'type':'clear','cell':'r2c2'}");

    assertThat(ann.reply().get("code").asText()).isEqualTo("unavailable");
    assertThat(ann.closed).succeedsWithin(10, SECONDS);
    assertThat(back.synced().at("/board/cells/r2c2/digit").asInt()).isEqualTo(2);
  }

  @Test
  void aSecondTabDoesNotDisturbTheFirst() {
    TestClient ann = server.create();
    TestClient tab = server.resume(ann, "other-1");

    ann.does(SET, "m1", "r2c2", 1);
    tab.does("{'type':'undo'}");

    assertThat(ann.synced().at("/board/cells")).isEmpty();
  }

  @Test
  void theLastThousandEventsAreServedAsDiffsAcrossARestart() {
    TestClient ann = server.create();
    TestClient tooOld = server.resume(ann);
    ann.does(CHAT, "first");
    TestClient justInTime = server.resume(ann);
    chatAndRestart(ann, 1_000, 1_003);

    TestClient back = server.resume(justInTime);
    assertThat(back.welcome.has("state")).isFalse();
    assertThat(back.welcome.get("head").asLong()).isEqualTo(1_003);
    assertThat(back.until(1_003)).isEqualTo(ann.state);
    assertThat(ann.state.get("chat")).hasSize(200);
    assertThat(server.resume(tooOld).welcome.get("state")).isEqualTo(ann.state);
  }

  @Test
  void aLogIsReadOnceForThoseWhoResumeFromFarBackTogether() {
    TestClient ann = server.create();
    TestClient earlier = server.resume(ann);
    ann.does(CHAT, "first");
    TestClient later = server.resume(ann);
    chatAndRestart(ann, 100, 103);
    int readsBefore = server.store.reads.get();

    for (TestClient away : List.of(later, earlier)) {
      TestClient back = server.resume(away);
      assertThat(back.welcome.has("state")).isFalse();
      assertThat(back.until(103)).isEqualTo(ann.state);
    }
    assertThat(server.store.reads).hasValue(readsBefore + 1);
  }

  @Test
  void aSessionThatWasOpenedWithFewDiffsIsReadOnceMoreForOneWhoMissedMany() {
    TestClient ann = server.create();
    TestClient tooOld = server.resume(ann);
    ann.does(CHAT, "first");
    TestClient away = server.resume(ann);
    chatAndRestart(ann, 1_000, 1_003);
    server.watch(ann);
    int readsBefore = server.store.reads.get();

    assertThat(server.resume(tooOld).welcome.has("state")).isTrue();
    assertThat(server.store.reads).hasValue(readsBefore);
    TestClient back = server.resume(away);
    assertThat(back.welcome.has("state")).isFalse();
    assertThat(back.until(1_003)).isEqualTo(ann.state);
    assertThat(server.store.reads).hasValue(readsBefore + 1);
  }

  private void chatAndRestart(TestClient speaker, int lines, int lastSeq) {
    for (int i = 0; i < lines; i++) {
      speaker.say(CHAT, "line " + i);
    }
    speaker.until(lastSeq);
    server.restart();
  }

  @Test
  void aSinceThatNeverWasGetsAWholeState() {
    TestClient ann = server.create();

    for (int since : new int[] {0, 3}) {
      JsonNode welcome =
          server.connect().ask("{'type':'watch','session':'%s','since':%d}", ann.session(), since);
      assertThat(welcome.get("state")).isEqualTo(ann.state);
    }
  }
}
