package dev.gridlog.session;

import static dev.gridlog.testing.Json.json;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResumeTest extends AtAVenue {
  @Test
  void aRepeatedIdIsAppliedOnceEvenAfterARestart() {
    Client ann = venue.create();
    long first = ann.does(SET, "m1", "r2c2", 1);
    ann.does(SET, "m2", "r2c2", 2);
    venue.restart();
    Client back = venue.resume(ann);

    JsonNode ack = back.ask("{ 'digit':1.0, 'cell':'r2\\u00632', 'id':'m1', 'type':'set' }");

    assertThat(ack)
        .isEqualTo(json("{'type':'ack','id':'m1','seq':" + first + ",'duplicate':true}"));
    assertThat(back.refused(SET, "m1", "r2c2", 5)).isEqualTo("id_reused");
    assertThat(back.synced().at("/board/cells/r2c2/digit").asInt()).isEqualTo(2);
  }

  @Test
  void anyShapeOfIdIsKnownAgainAfterARestart() {
    Client ann = venue.create();
    String[] ids = {"7", "'7'", "1.50", "12345678901234567890123", "'\\ud83d'", "'\\u0000'", "'?'"};
    for (String id : ids) {
      assertThat(ann.ask("{'type':'chat','id':%s,'text':'hi'}", id).has("duplicate")).isFalse();
    }
    venue.restart();
    Client back = venue.resume(ann);

    for (String id : ids) {
      assertThat(back.ask("{'type':'chat','id':%s,'text':'hi'}", id).has("duplicate"))
          .as(id)
          .isTrue();
    }
  }

  @Test
  void idsBelongToTheSeat() {
    Client ann = venue.create();
    Client bob = venue.join(ann, "Bob");

    assertThat(ann.does(SET, "m1", "r2c2", 1)).isEqualTo(4);
    assertThat(bob.does(SET, "m1", "r2c2", 2)).isEqualTo(5);
  }

  @Test
  void theWelcomeNamesTheLastPendingIdInTheLogAndReceiptsTellTheRest() {
    Client ann = venue.create();
    ann.does(SET, "a", "r2c2", 1);
    ann.refused(SET, "b", "r1c1", 1);
    ann.does(SET, "c", "r2c3", 2);
    ann.does(SET, "d", "r2c3", 2);

    Client back = venue.resume(ann, "a", "b", "c", "d", "e");

    assertThat(back.welcome.get("applied").asText()).isEqualTo("c");
    assertThat(back.does("{'type':'receipt','id':'a'}")).isEqualTo(3);
    assertThat(back.refused("{'type':'receipt','id':'b'}")).isEqualTo("not_found");
  }

  @Test
  void aLateRequestFromTheBrokenConnectionCannotOverwriteANewerMove() {
    Client ann = venue.create();
    ann.does(SET, "m0", "r2c2", 1);
    Client back = venue.resume(ann, "m1");
    back.does(SET, "m1", "r2c2", 1); // This changes nothing, so it leaves no receipt.
    back.does(SET, "m2", "r2c2", 2);

    ann.say(SET, "m1", "r2c2", 1).say("{'type':'clear','cell':'r2c2'}");

    assertThat(ann.reply().get("code").asText()).isEqualTo("unavailable");
    assertThat(ann.closed).succeedsWithin(10, SECONDS);
    assertThat(back.synced().at("/board/cells/r2c2/digit").asInt()).isEqualTo(2);
  }

  @Test
  void aSecondTabDoesNotDisturbTheFirst() {
    Client ann = venue.create();
    Client tab = venue.resume(ann, "other-1");

    ann.does(SET, "m1", "r2c2", 1);
    tab.does("{'type':'undo'}");

    assertThat(ann.synced().at("/board/cells")).isEmpty();
  }

  @Test
  void theLastThousandEventsAreServedAsDiffsAcrossARestart() {
    Client ann = venue.create();
    Client tooOld = venue.resume(ann);
    ann.does(CHAT, "first");
    Client justInTime = venue.resume(ann);
    chatAndRestart(ann, 1_000, 1_003);

    Client back = venue.resume(justInTime);
    assertThat(back.welcome.has("state")).isFalse();
    assertThat(back.welcome.get("head").asLong()).isEqualTo(1_003);
    assertThat(back.until(1_003)).isEqualTo(ann.state);
    assertThat(ann.state.get("chat")).hasSize(200);
    assertThat(venue.resume(tooOld).welcome.get("state")).isEqualTo(ann.state);
  }

  @Test
  void aLogIsReadOnceForThoseWhoResumeFromFarBackTogether() {
    Client ann = venue.create();
    Client earlier = venue.resume(ann);
    ann.does(CHAT, "first");
    Client later = venue.resume(ann);
    chatAndRestart(ann, 100, 103);
    int readsBefore = venue.store.reads.get();

    for (Client away : List.of(later, earlier)) {
      Client back = venue.resume(away);
      assertThat(back.welcome.has("state")).isFalse();
      assertThat(back.until(103)).isEqualTo(ann.state);
    }
    assertThat(venue.store.reads).hasValue(readsBefore + 1);
  }

  private void chatAndRestart(Client speaker, int lines, int lastSeq) {
    for (int i = 0; i < lines; i++) {
      speaker.say(CHAT, "line " + i);
    }
    speaker.until(lastSeq);
    venue.restart();
  }

  @Test
  void aSinceThatNeverWasGetsAWholeState() {
    Client ann = venue.create();

    for (int since : new int[] {0, 3}) {
      JsonNode welcome =
          venue.connect().ask("{'type':'watch','session':'%s','since':%d}", ann.session(), since);
      assertThat(welcome.get("state")).isEqualTo(ann.state);
    }
  }
}
