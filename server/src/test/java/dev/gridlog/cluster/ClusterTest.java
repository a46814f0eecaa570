package dev.gridlog.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Wire;
import dev.gridlog.session.TeachingTest;
import dev.gridlog.store.Log;
import dev.gridlog.testing.Json;
import dev.gridlog.testing.Photos;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** One game played through two nodes, and what they tell each other. */
class ClusterTest extends WithTwoNodes {

  @Test
  void aBotThatBothNodesDriveMakesEachMoveOnceAndAtOnePace() {
    TestClient ann =
        one.connect()
            .enter(
                "{'type':'create','game':'kakuro','options':{'mode':'race','puzzle':%s}}",
                Wire.tree(Puzzles.TINY));
    TestClient bob = two.join(ann);
    ann.does("bot champion");
    ann.does("start");
    while (bob.state.at("/players/p3/filled").asInt() < 2) {
      bob.next();
    }

    List<Long> times =
        bob.seen("diff").stream()
            .filter(it -> it.path("by").asText().equals("p3"))
            .map(it -> it.get("at").asLong())
            .toList();
    assertThat(times).hasSize(2);
    assertThat(times.get(1) - times.get(0))
        .as("the least that a champion thinks")
        .isGreaterThan(500);
  }

  @Test
  void aCodeFromOneNodeWorksOnTheOther() {
    String session = one.create().session();
    String code = one.node.codes().renew(session, Quota.UNLIMITED).code();

    assertThat(two.node.codes().renew(session, Quota.UNLIMITED).code()).isEqualTo(code);
    assertThat(two.node.codes().find(code, Quota.UNLIMITED)).isEqualTo(session);
  }

  @Test
  void aGameOnOneNodeTellsNobodyAndReadsNothingBack() {
    TestClient ann = one.create();
    TestClient bob = one.join(ann);
    two.node.replays().stateAt(ann.session(), null, Quota.UNLIMITED).join();

    ann.say("cursor r2c3");
    bob.until(ann.does("set r2c2 1"));
    ann.until(bob.does("chat hello"));

    assertThat(one.traffic).isEmpty();
    assertThat(two.traffic).isSubsetOf("addedAfter");
    assertThat(followers()).isOne();
  }

  @Test
  void noticesReachOnlyTheNodesThatFollowAGame() {
    ClusterNode three = new ClusterNode(url, 0);
    try {
      three.create();
      TestClient ann = one.create();
      TestClient bob = two.join(ann);

      bob.until(ann.does("set r2c2 1"));
      ann.until(bob.does("set r2c2 2"));

      assertThat(one.traffic).contains("onFollower", "tellTail");
      assertThat(three.traffic).isEmpty();
    } finally {
      three.die();
    }
  }

  @Test
  void aPictureAndADragReachTheOtherNode() throws IOException {
    InputStream photo = new ByteArrayInputStream(Photos.quarters("png", 90, 60));
    String id = one.node.pictures().upload(photo, -1, Quota.UNLIMITED).picture();
    TestClient ann = two.connect().enter("create jigsaw table picture=%s", id);
    TestClient bob = one.join(ann);

    ann.say("{'type':'cursor','holding':'k2','x':1.5,'y':-2.25,'turn':1}");

    awaitPresence(bob, "'player':'p1','online':true,'holding':'k2','x':1.5,'y':-2.25,'turn':1");
    assertThat(Photos.seenIn(two.node.pictures().jpegOf(id, Quota.UNLIMITED)))
        .isEqualTo("90x60 RGBW");
  }

  @Test
  void aShortMoveComesWithItsNotice() {
    TestClient ann = one.create();
    TestClient bob = two.join(ann);
    bob.until(ann.does("set r2c2 1"));

    bob.until(ann.does(WithTestNode.SET, "a", "r2c3", 2));

    await().until(() -> two.eventsHeard.contains("{\"cell\":\"r2c3\",\"digit\":2}"));
  }

  @Test
  void textOfAnyLengthAndAlphabetReachesTheOtherNodeWhole() {
    TestClient ann = one.create();
    TestClient bob = two.join(ann);

    for (String text : List.of("año \"🧩\" \\ {", "é".repeat(400), "🧩".repeat(200))) {
      assertThat(
              bob.until(ann.does("{'type':'chat','text':%s}", Wire.tree(text)))
                  .get("chat")
                  .findValuesAsText("text"))
          .contains(text);
    }
  }

  @Test
  void movesUndoAndRetriesWorkFromEitherNode() {
    TestClient ann = one.create();
    TestClient bob = two.join(ann);
    long first = ann.does(WithTestNode.SET, "a", "r2c2", 1);
    bob.does("set r2c2 2");
    TestClient annAgain = two.resume(ann);

    assertThat(annAgain.ask(WithTestNode.SET, "a", "r2c2", 1))
        .isEqualTo(Json.json("{'type':'ack','id':'a','seq':" + first + ",'duplicate':true}"));
    assertThat(ann.refused("undo")).isEqualTo("nothing_to_undo");
    bob.does("undo");
    bob.until(ann.does("undo"));
    assertThat(bob.synced()).isEqualTo(ann.synced());
    assertThat(bob.state.at("/board/cells")).isEmpty();
  }

  @Test
  void aQuestionOnOneNodeIsAnsweredAfterAllThatTheOtherHasAcknowledged() {
    TestClient ann = one.create();
    TestClient bob = two.join(ann);

    for (int digit = 1; digit <= 9; digit++) {
      ann.does("set r2c2 %d", digit);
      assertThat(bob.synced().at("/board/cells/r2c2/digit").asInt()).isEqualTo(digit);
    }
  }

  @Test
  void theLobbyKicksImportsAndDeletionsReachTheOtherNode() {
    TestClient ann = one.create();
    TestClient bob = two.join(ann);
    TestClient spectator = two.connect().enter("watch %s", ann.session());
    assertThat(Wire.line(two.node.lobby().list())).contains(ann.session(), "Bob");

    ann.does("kick p2");
    assertThat(bob.refused("chat hello")).isEqualTo("not_joined");
    String fork = two.node.copies().fork(ann.session(), null, Quota.UNLIMITED).sessionId();
    assertThat(
            one.node
                .replays()
                .stateAt(fork, 4L, Quota.UNLIMITED)
                .join()
                .state()
                .at("/players/p2/left")
                .asBoolean())
        .isTrue();

    one.node.eraser().delete(ann.session(), ann.token(), Quota.UNLIMITED);
    assertThat(spectator.reply().get("code").asText()).isEqualTo("not_found");
  }

  @Test
  void aBusyRoomStarvesNoNode() {
    TestClient ann = one.create();
    TestClient bob = two.join(ann);
    Set<Long> bobsSeqs = new HashSet<>();
    CompletableFuture<?> bobIsDone =
        CompletableFuture.runAsync(
            () -> IntStream.range(0, 10).forEach(i -> bobsSeqs.add(bob.does("chat mine"))));

    // Ann's node always has mail waiting, for as long as Bob takes.
    IntStream.range(0, 100).forEach(i -> ann.say("chat hello"));
    while (!bobIsDone.isDone()) {
      assertThat(ann.ask("chat hello").get("seq").asLong()).isLessThan(20_000);
    }

    assertThat(bobIsDone).isCompleted();
    assertThat(bobsSeqs).hasSize(10);
  }

  @Test
  void aTalkIsFollowedFromAnotherNode() {
    TestClient ann = one.create();
    ann.does(TeachingTest.PRESENT, 1, ",'seq':1");
    TestClient bob = two.connect().enter("watch %s", ann.session());
    bob.say("follow_presenter %s", ann.seen("presenter").get(0).get("talk").asText());
    JsonNode first = TeachingTest.presenterHeardBy(bob);

    assertThat((first.has("seq") ? first : TeachingTest.presenterHeardBy(bob)).get("seq").asInt())
        .isEqualTo(1);
    ann.does(TeachingTest.PRESENT, 1, ",'seq':2");
    assertThat(TeachingTest.presenterHeardBy(bob).get("seq").asInt()).isEqualTo(2);
    ann.connection.onClosed();
    assertThat(TeachingTest.presenterHeardBy(bob).get("online").asBoolean(true)).isFalse();
  }

  @Test
  void twoNodesMakeOneDailyAndRankItTogether() {
    String create = "create kakuro 6x6 daily=" + LocalDate.now(ZoneOffset.UTC);
    TestClient ann = one.connect().say(create);
    TestClient bob = two.connect().say(create);
    Stream.of(ann, bob).forEach(TestClient::reply);
    Stream.of(ann, bob).forEach(it -> it.does("solve"));

    assertThat(ann.state.at("/board/grid")).isEqualTo(bob.state.at("/board/grid"));
    Log log = one.store.catalog().find(ann.session()).join().orElseThrow().log();
    assertThat(one.node.ranks().of(one.node.cache().ask(log, it -> it).join()).join().best())
        .hasSize(2);
  }
}
