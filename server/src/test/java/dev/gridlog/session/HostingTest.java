package dev.gridlog.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HostingTest extends WithTestNode {
  private TestClient ann;
  private TestClient bob;
  private TestClient cy;

  @BeforeEach
  void sitDown() {
    ann = server.create();
    bob = server.join(ann, "Bob");
    cy = server.join(ann, "Cy");
  }

  @Test
  void aKickEndsTheTokenAndKeepsTheMoves() {
    bob.does("set r2c2 1");
    long kick = ann.does("kick p2");
    ann.does("chat gone");

    assertThat(bob.refused("sync")).isEqualTo("not_joined");
    assertThat(bob.seq).isEqualTo(kick);
    assertThat(server.connect().refused("resume %s %s", ann.session(), bob.token()))
        .isEqualTo("bad_token");
    assertThat(ann.synced().at("/board/cells/r2c2/by").asText()).isEqualTo("p2");
  }

  @Test
  void aReleasedSeatIsTakenEvenWhenLockedAndItsOldConnectionStaysOut() {
    bob.does("set r2c2 1");
    ann.does("lock");
    ann.does("release p2");
    assertThat(server.connect().refused("join %s Dee", ann.session())).isEqualTo("forbidden");

    TestClient back = server.join(ann, "Bob");

    assertThat(bob.refused("undo")).isEqualTo("not_joined");
    back.does("undo");
    assertThat(back.synced().at("/board/cells")).isEmpty();
  }

  @Test
  void anyoneClaimsOnceTheHostHasBeenOfflineForAMinute() {
    server.pass(600_000);
    ann.connection.onClosed();
    await()
        .until(
            () ->
                bob.synced() != null
                    && bob.seen("presence").toString().contains("\"online\":false"));

    server.pass(59_999);
    assertThat(bob.refused("claim")).isEqualTo("forbidden");
    server.pass(1);
    bob.does("claim");
    assertThat(bob.state.get("host").asText()).isEqualTo("p2");
  }

  @Test
  void aCopyIsUnlocked() {
    ann.does("lock");
    String fork = server.fork(ann.session(), null).join().session();

    assertThat(server.connect().enter("join %s Dee", fork).state.has("locked")).isFalse();
  }

  @Test
  void theLobbyListsPublicSessionsThatCanBeJoined() {
    TestClient open = server.connect().enter("create jigsaw 2x2 public=on name=Di");
    server.connect().enter("create jigsaw 2x2 public=on").does("lock");
    server.connect().enter("create jigsaw 2x2 public=on").does("solve");
    server.fork(open.session(), null).join();

    assertThat(server.lobby())
        .singleElement()
        .satisfies(it -> assertThat(it.toString()).contains(open.session(), "[\"Di\"]"));

    server.delete(open.session(), open.token()).join();
    assertThat(server.lobby()).isEmpty();
  }

  @Test
  void playersLearnTheNextGameAndEveryoneElseOnlyItsWatchId() {
    TestClient spectator = server.watch(ann);
    TestClient next = server.createJigsaw();
    String watch = next.welcome.get("watch").asText();
    assertThat(bob.refused("again %s %s", next.session(), watch)).isEqualTo("forbidden");
    assertThat(ann.refused("again %s %s", next.session(), next.session())).isEqualTo("bad_request");
    assertThat(ann.refused("again ../editor %s", watch)).isEqualTo("bad_request");
    ann.does("kick p3");
    ann.does("again %s %s", next.session(), watch);

    assertThat(bob.synced().at("/next/session").asText()).isEqualTo(next.session());
    assertThat(spectator.synced().at("/next/watch").asText()).isEqualTo(watch);
    spectator.ask("replay %s 0", ann.welcome.get("watch").asText());
    spectator.reply();
    cy.refused("sync");
    assertThat(spectator.seen.toString() + cy.seen).doesNotContain(next.session());
    assertThat(server.export(ann)).contains("table_moved").doesNotContain(next.session(), watch);
    String fork = server.fork(ann.session(), null).join().session();
    assertThat(server.connect().enter("join %s Bob", fork).state.has("next")).isFalse();
  }

  @Test
  void theDailyPuzzleIsTheSameAllDayAndNewTomorrow() {
    Supplier<JsonNode> daily =
        () -> server.connect().enter("create kakuro 7x7 daily=on").state.get("board");
    JsonNode today = daily.get();
    server.pass(3_600_000);
    assertThat(daily.get()).isEqualTo(today);
    server.pass(24 * 3_600_000);
    assertThat(daily.get()).isNotEqualTo(today);
    TestClient listed = server.connect().enter("create jigsaw daily=on public=on");
    assertThat(listed.state.get("daily").asText()).isEqualTo("2027-01-16");
    assertThat(server.lobby().findValuesAsText("daily")).containsExactly("2027-01-16");
    assertThat(server.connect().refused("create kakuro daily=on seed=1")).isEqualTo("bad_request");
  }

  @Test
  void aWelcomeTellsTheTimePlayedWithoutTheBreaks() {
    server.pass(40_000);
    ann.does("set r2c2 1");
    server.pass(3_600_000);
    ann.does("set r2c3 2");
    assertThat(server.watch(ann).welcome.at("/played/millis").asLong()).isEqualTo(40_000 + 300_000);
  }
}
