package dev.gridlog.session;

import static dev.gridlog.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.codec.Secrets;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class SeatsTest extends WithTestNode {
  @Test
  void theFirstToSitDownIsHost() {
    var options = json("{}").put("puzzle", Puzzles.TINY);
    String session =
        server.node.directory().create("kakuro", options, Quota.UNLIMITED).join().sessionId();
    assertThat(server.stateAt(session, null).join().state().has("host")).isFalse();

    TestClient first = server.connect().enter("{'type':'join','session':'%s'}", session);

    assertThat(first.state.get("host").asText()).isEqualTo("p1");
    assertThat(first.state.get("players")).isEqualTo(json("{'p1':{'name':'Player 1'}}"));
  }

  @Test
  void textIsKeptAsTypedOrRefusedWithItsCause() {
    TestClient ann = server.create();
    long seq = ann.does(CHAT, "<b>größer</b>\\u2028\\u001b\\u0000 🙂");
    server.restart();

    assertThat(server.watch(ann).state.at("/chat/" + seq + "/text").asText())
        .isEqualTo("<b>größer</b>\u2028\u001b\u0000 🙂");
    TestClient back = server.resume(ann);
    assertThat(back.does(CHAT, "🙂".repeat(500))).isEqualTo(seq + 1);
    assertThat(back.refused(CHAT, "x".repeat(501))).isEqualTo("too_large");
    assertThat(back.refused(CHAT, " \\u200b")).isEqualTo("bad_request");
    assertThat(back.refused(CHAT, "half \\ud83d")).isEqualTo("bad_request");
    assertThat(back.refused("{'type':'rename','name':'\\u001b[2J'}")).isEqualTo("bad_request");
  }

  @Test
  void leavingEndsTheSeatKeepsTheMovesAndPassesOnTheHost() {
    TestClient ann = server.create();
    TestClient otherTab = server.resume(ann);
    TestClient bob = server.join(ann, "Bob");
    ann.does(SET, "m1", "r2c2", 1);

    long seq = ann.does("{'type':'leave'}");
    bob.does(CHAT, "she has gone");

    assertThat(bob.synced().get("host").asText()).isEqualTo("p2");
    assertThat(bob.state.at("/players/p1")).isEqualTo(json("{'name':'Ann','left':true}"));
    assertThat(bob.state.at("/board/cells/r2c2/by").asText()).isEqualTo("p1");
    assertThat(otherTab.refused("{'type':'undo'}")).isEqualTo("not_joined");
    assertThat(otherTab.seq).isEqualTo(seq);
    assertThat(
            ann.refused("{'type':'join','session':'%s','token':'%s'}", ann.session(), ann.token()))
        .isEqualTo("bad_token");
    ann.enter("{'type':'join','session':'%s','name':'Ann'}", ann.session());
    assertThat(ann.state.at("/players/p3/name").asText()).isEqualTo("Ann");
  }

  @Test
  void aFullTableTakesAnotherOnceSomeoneLeaves() {
    TestClient ann = server.create();
    for (int i = 1; i < Limits.PLAYERS; i++) {
      server.join(ann, "Guest");
    }
    TestClient late = server.connect();

    assertThat(late.refused("{'type':'join','session':'%s'}", ann.session()))
        .isEqualTo("session_full");
    ann.does("{'type':'leave'}");
    assertThat(late.ask("{'type':'join','session':'%s'}", ann.session()).get("player").asText())
        .isEqualTo("p33");
  }

  @Test
  void anIdIsTakenAsItIsReadAloud() {
    TestClient ann = server.create();
    String spoken = ann.session().toUpperCase(Locale.ROOT).replaceAll("(....)", "$1-");

    assertThat(server.connect().enter("{'type':'join','session':'%s'}", spoken).session())
        .isEqualTo(ann.session());
    assertThat(ann.session()).matches("[2-9a-z]{12}");
  }

  @Test
  void theWatchIdNeverRevealsTheOther() {
    TestClient ann = server.create();
    TestClient guest = server.watch(ann);
    String watch = guest.welcome.get("watch").asText();

    assertThat(guest.refused(CHAT, "hello")).isEqualTo("forbidden");
    assertThat(guest.refused("{'type':'join','session':'%s','token':'%s'}", watch, ann.token()))
        .isEqualTo("forbidden");
    assertThat(guest.synced()).isEqualTo(ann.state);
    assertThat(guest.seen.toString()).doesNotContain(ann.session(), ann.token());
  }

  @Test
  void theLogKeepsOnlyAHashOfTheTokenAndKeepsItApart() {
    TestClient ann = server.create();
    ann.does(SET, "my-id", "r2c2", 1);

    assertThat(server.log(ann).toString())
        .doesNotContain(ann.token())
        .contains(Secrets.hashOf(ann.token()));
    assertThat(server.log(ann))
        .allSatisfy(event -> assertThat(event.data()).doesNotContain("token", "my-id"));
  }

  @Test
  void presenceFollowsCursorsAndASeatsLastConnection() {
    TestClient ann = server.create();
    TestClient otherTab = server.resume(ann);
    ann.say("{'type':'cursor','cell':'r2c3'}")
        .say("{'type':'cursor','cell':'r9c9'}")
        .say("{'type':'cursor','id':[]}");
    assertThat(ann.ask("{'type':'ping'}")).isEqualTo(json("{'type':'ack','seq':2}"));

    TestClient guest = server.watch(ann);
    assertThat(guest.next())
        .isEqualTo(json("{'type':'presence','player':'p1','online':true,'cell':'r2c3'}"));
    ann.connection.onClosed();
    otherTab.say("{'type':'cursor'}");
    assertThat(guest.next()).isEqualTo(json("{'type':'presence','player':'p1','online':true}"));
    otherTab.connection.onClosed();
    assertThat(guest.next()).isEqualTo(json("{'type':'presence','player':'p1','online':false}"));
  }

  @Test
  void playingTimeLeavesOutLongBreaks() {
    TestClient ann = server.create();
    server.pass(10_000);
    ann.does(SET, "a", "r2c2", 1);
    server.pass(24 * 3_600_000);
    ann.does(SET, "b", "r2c3", 2);
    ann.does(SET, "c", "r3c2", 3);
    assertThat(ann.state.has("playedMillis")).isFalse();
    ann.does(SET, "d", "r3c3", 1);

    assertThat(ann.synced().get("playedMillis").asLong()).isEqualTo(310_000);
  }
}
