package dev.gridlog.cluster;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.limits.Quota;
import dev.gridlog.testing.Postgres;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A game on two nodes, while a connection, a node or the database fails. */
class ClusterFaultsTest extends WithTwoNodes {

  @Test
  void aLateRequestOnTheOldNodeCannotOverwriteANewerMove() {
    TestClient broken = one.create();
    TestClient back = two.resume(broken, "late");
    back.does("set r2c2 2");

    assertThat(broken.refused(WithTestNode.SET, "late", "r2c2", 1)).isEqualTo("unavailable");
    assertThat(back.synced().at("/board/cells/r2c2/digit").asInt()).isEqualTo(2);
  }

  @Test
  void presenceTravelsAndRunsOutWithItsNode() {
    TestClient ann = one.create();
    TestClient bob = two.join(ann);
    awaitPresence(bob, "'player':'p1','online':true");
    ann.say("{'type':'cursor','cell':'r2c3'}");
    awaitPresence(bob, "'player':'p1','online':true,'cell':'r2c3'");

    one.die();
    two.timePassed = Duration.ofSeconds(10);
    await()
        .atMost(30, SECONDS)
        .until(() -> bob.unread.stream().anyMatch(it -> !it.path("online").asBoolean(true)));
    await().until(() -> followers() == 1);
  }

  @Test
  void aNodeThatHasNotBeenListeningLetsNobodyClaimFromTheHost() {
    TestClient ann = one.create();
    TestClient bob = one.join(ann);
    two.hearsPresence = false;
    two.node.replays().stateAt(ann.session(), null, Quota.UNLIMITED).join();
    two.timePassed = Duration.ofMinutes(2);

    TestClient bobAgain = two.resume(bob);
    assertThat(bobAgain.refused("claim")).isEqualTo("forbidden");

    two.timePassed = Duration.ofMinutes(4);
    bobAgain.does("claim");
  }

  @Test
  void aRoundEndsOnceAndByTheDatabasesClockThoughItsNodeIsDead() {
    TestClient ann = one.connect().enter("create boggle mmgeuskde seconds=1");
    TestClient bob = two.join(ann);
    long start = ann.does("start");
    one.die();

    long endsAt = bob.until(start).at("/board/endsAt").asLong();
    bob.until(start + 1);
    JsonNode end = bob.seen.get(bob.seen.size() - 1);
    assertThat(end.get("event").asText()).isEqualTo("round_ended");
    assertThat(end.get("at").asLong())
        .as("not by a node's clock")
        .isBetween(endsAt, endsAt + 20_000);
    assertThat(bob.does("ping")).isEqualTo(start + 1);
  }

  @Test
  void aGameCanBeReadAfterAResumeThatCouldNotBeStored() {
    TestClient ann = one.create();
    Postgres.execute(url, "ALTER TABLE sessions ADD CHECK (notes = '')");

    assertThat(
            one.connect()
                .refused(
                    "{'type':'join','session':'%s','token':'%s','pending':['a']}",
                    ann.session(), ann.token()))
        .isEqualTo("unavailable");

    one.connect().enter("watch %s", ann.session()).synced();
  }

  @Test
  void aGameCanBeWatchedThoughTheNodeCannotJoinItsList() {
    TestClient ann = one.create();
    Postgres.execute(url, "ALTER TABLE sessions ADD CHECK (cardinality(followers) < 2)");

    TestClient spectator = two.connect().enter("watch %s", ann.session());

    assertThat(spectator.until(ann.does("set r2c2 1")).at("/board/cells/r2c2/digit").asInt())
        .isOne();
  }

  @Test
  void playGoesOnAfterTheListenerDropsAndAfterTheDatabaseCrashes() throws IOException {
    TestClient ann = one.create();
    TestClient spectator = two.connect().enter("watch %s", ann.session());
    Postgres.execute(
        url,
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'gridlog' AND query ~ 'LISTEN|clock_timestamp'");
    spectator.until(ann.does("set r2c2 1"));

    POSTGRES.crash();
    try {
      assertThat(ann.refused(WithTestNode.SET, "b", "r2c3", 2)).isEqualTo("unavailable");
      assertThat(one.store.health().get()).failsWithin(20, SECONDS);
    } finally {
      POSTGRES.start();
    }

    for (ClusterNode server : List.of(one, two)) {
      await()
          .atMost(60, SECONDS)
          .ignoreExceptions()
          .untilAsserted(
              () ->
                  assertThat(server.resume(ann, "b").does(WithTestNode.SET, "b", "r2c3", 2))
                      .isEqualTo(4));
    }
  }
}
