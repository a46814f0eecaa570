package dev.gridlog.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.protocol.Wire;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostingTest extends AtAVenue {
  private Client ann;
  private Client bob;
  private Client cy;

  @BeforeEach
  void sitDown() {
    ann = venue.create();
    bob = venue.join(ann, "Bob");
    cy = venue.join(ann, "Cy");
  }

  @ParameterizedTest
  @ValueSource(strings = {"lock", "kick p3", "release p3", "promote p2", "claim"})
  void aGuestCannotHost(String command) {
    assertThat(bob.refused("%s", command)).isEqualTo("forbidden");
  }

  @Test
  void aKickEndsTheTokenAndKeepsTheMoves() {
    bob.does("set r2c2 1");
    long kick = ann.does("kick p2");
    ann.does("chat gone");

    assertThat(bob.refused("sync")).isEqualTo("not_joined");
    assertThat(bob.seq).isEqualTo(kick);
    assertThat(venue.connect().refused("resume %s %s", ann.session(), bob.token()))
        .isEqualTo("bad_token");
    assertThat(ann.synced().at("/board/cells/r2c2/by").asText()).isEqualTo("p2");
  }

  @Test
  void aReleasedSeatIsTakenEvenWhenLockedAndItsOldConnectionStaysOut() {
    bob.does("set r2c2 1");
    ann.does("lock");
    ann.does("release p2");
    assertThat(venue.connect().refused("join %s Dee", ann.session())).isEqualTo("forbidden");

    Client back = venue.join(ann, "Bob");

    assertThat(bob.refused("undo")).isEqualTo("not_joined");
    back.does("undo");
    assertThat(back.synced().at("/board/cells")).isEmpty();
  }

  @Test
  void theFounderCannotBeRemovedAndCanAlwaysClaim() {
    ann.does("promote p2");

    assertThat(bob.refused("kick p1")).isEqualTo("forbidden");
    assertThat(bob.refused("release p1")).isEqualTo("forbidden");
    ann.does("claim");
    assertThat(cy.synced().get("host").asText()).isEqualTo("p1");
  }

  @Test
  void anyoneClaimsOnceTheHostHasBeenOfflineForAMinute() {
    venue.pass(600_000);
    ann.conversation.onClosed();
    await()
        .until(
            () ->
                bob.synced() != null
                    && bob.seen("presence").toString().contains("\"online\":false"));

    venue.pass(59_999);
    assertThat(bob.refused("claim")).isEqualTo("forbidden");
    venue.pass(1);
    bob.does("claim");
    assertThat(bob.state.get("host").asText()).isEqualTo("p2");
  }

  @Test
  void aCopyIsUnlocked() {
    ann.does("lock");
    String fork = venue.archive().fork(ann.session(), null).join().session();

    assertThat(venue.connect().enter("join %s Dee", fork).state.has("locked")).isFalse();
  }

  @Test
  void theLobbyListsPublicSessionsThatCanBeJoined() {
    Client open = venue.connect().enter("create jigsaw 2x2 public=on name=Di");
    venue.connect().enter("create jigsaw 2x2 public=on").does("lock");
    venue.connect().enter("create jigsaw 2x2 public=on").does("solve");
    venue.archive().fork(open.session(), null).join();

    assertThat(Wire.tree(venue.sessions.lobby().join()).get("sessions"))
        .singleElement()
        .satisfies(it -> assertThat(it.toString()).contains(open.session(), "[\"Di\"]"));

    venue.archive().delete(open.session(), open.token()).join();
    assertThat(Wire.tree(venue.sessions.lobby().join()).get("sessions")).isEmpty();
  }

  @Test
  void playersLearnTheNextGameAndEveryoneElseOnlyItsWatchId() {
    Client spectator = venue.watch(ann);
    Client next = venue.createJigsaw();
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
    assertThat(venue.export(ann)).contains("table_moved").doesNotContain(next.session(), watch);
    String fork = venue.archive().fork(ann.session(), null).join().session();
    assertThat(venue.connect().enter("join %s Bob", fork).state.has("next")).isFalse();
  }

  @Test
  void theDailyPuzzleIsTheSameAllDayAndNewTomorrow() {
    Supplier<JsonNode> daily =
        () -> venue.connect().enter("create kakuro 7x7 daily=on").state.get("board");
    JsonNode today = daily.get();
    venue.pass(3_600_000);
    assertThat(daily.get()).isEqualTo(today);
    venue.pass(24 * 3_600_000);
    assertThat(daily.get()).isNotEqualTo(today);
    assertThat(venue.connect().refused("create kakuro daily=on seed=1")).isEqualTo("bad_request");
  }

  @Test
  void aWelcomeTellsTheTimePlayedWithoutTheBreaks() {
    venue.pass(40_000);
    ann.does("set r2c2 1");
    venue.pass(3_600_000);
    ann.does("set r2c3 2");
    assertThat(venue.watch(ann).welcome.at("/played/millis").asLong()).isEqualTo(40_000 + 300_000);
  }
}
