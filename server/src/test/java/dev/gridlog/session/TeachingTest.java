package dev.gridlog.session;

import static dev.gridlog.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.limits.Limits;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

public class TeachingTest extends WithTestNode {
  public static final String PRESENT = "{'type':'present_replay','key':'%016d'%s}";

  public static JsonNode presenterHeardBy(TestClient follower) {
    return Stream.generate(follower::next)
        .filter(it -> it.get("type").asText().equals("presenter"))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void notesTravelInTheSaveAndAreTheirAuthorsOrTheHostsToRemove() {
    TestClient ann = server.create();
    TestClient bob = server.join(ann, "Bob");
    ann.solvesTiny();
    long hers = ann.does("pin_note 4 <b>3</b> & 4 share the 1");
    long his = bob.does("pin_note 5 Hm");

    assertThat(bob.refused("unpin_note %d", hers)).isEqualTo("forbidden");
    assertThat(bob.refused("pin_note 99 Later")).isEqualTo("bad_request");
    ann.does("unpin_note %d", his);
    assertThat(bob.refused("unpin_note %d", his)).isEqualTo("not_found");

    assertThat(server.reloaded(ann).get("notes"))
        .hasToString(
            "{\"%d\":{\"by\":\"p1\",\"step\":4,\"text\":\"<b>3</b> & 4 share the 1\"}}"
                .formatted(hers));
    ann.does("unpin_note %d", hers);
    assertThat(bob.synced().has("notes")).isFalse();
  }

  @Test
  void aGameHoldsSoManyNotes() {
    TestClient ann = server.create();
    IntStream.range(0, Limits.NOTES).forEach(i -> ann.does("pin_note 1 %d", i));

    assertThat(ann.refused("pin_note 1 more")).isEqualTo("session_full");
  }

  @Test
  void followersAloneHearAPresenterWhoCanComeBack() {
    TestClient ann = server.create();
    TestClient teacher = server.watch(ann);
    teacher.does(PRESENT, 1, ",'seq':2,'x':0.5,'y':1.5");
    String talk = teacher.seen("presenter").get(0).get("talk").asText();
    TestClient pupil = server.watch(ann);

    pupil.does("follow_presenter %s", talk);
    assertThat(pupil.seen("presenter"))
        .containsExactly(
            json(
                "{'type':'presenter','talk':'%s','online':true,'seq':2,'x':0.5,'y':1.5}"
                    .formatted(talk)));
    server.watch(ann).does(PRESENT, 2, ",'seq':1");
    teacher.connection.onClosed();
    assertThat(presenterHeardBy(pupil).get("online").asBoolean(true)).isFalse();
    server.watch(ann).does(PRESENT, 1, ",'seq':1");
    assertThat(presenterHeardBy(pupil).get("seq").asInt()).isEqualTo(1);

    ann.synced();
    assertThat(ann.seen("presenter")).isEmpty();
    assertThat(server.log(ann)).hasSize(2);
  }

  @Test
  void aGameHasSoManyTalks() {
    TestClient ann = server.create();
    IntStream.range(0, Limits.TALKS)
        .forEach(key -> server.watch(ann).does(PRESENT, key, ",'seq':1"));

    assertThat(ann.refused(PRESENT, 99, ",'seq':1")).isEqualTo("session_full");
    assertThat(ann.refused("present_replay short 1")).isEqualTo("bad_request");
    ann.does(PRESENT, 0, ",'seq':2");
  }
}
