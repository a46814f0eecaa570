package dev.gridlog.session;

import static dev.gridlog.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A table that goes from game to game: its standings and its short code. */
class EveningTest extends WithTestNode {
  private TestClient ann;
  private TestClient bob;

  private TestClient follow(TestClient player) {
    return server
        .connect()
        .enter("resume %s %s", player.synced().at("/next/session").asText(), player.token());
  }

  private void again(String game, String options) {
    ann.does("{'type':'again','game':'%s','options':%s}", game, options);
    ann = follow(ann);
    bob = follow(bob);
  }

  private void bobWinsABoggle() {
    ann = server.connect().enter("create boggle mmgeuskde name=Ann");
    bob = server.join(ann, "Bob");
    ann.does("start");
    bob.does("word emu");
    ann.does("finish");
  }

  private String code(String id) {
    return server.node.codes().renew(id, Quota.UNLIMITED).code();
  }

  private String find(String code) {
    return server.node.codes().find(code, Quota.UNLIMITED);
  }

  @Test
  void standingsAddUpOverKindsOfGameAndSurviveARestartAndASave() {
    bobWinsABoggle();
    String first = ann.welcome.get("watch").asText();
    again("jigsaw", "{'size':'2x2'}");
    ann.does("solve");
    again("kakuro", "{}");
    again("kakuro", "{'mode':'race','puzzle':%s}".formatted(Wire.tree(Puzzles.TINY)));
    ann.does("start");
    bob.solvesTiny();
    ann.solvesTiny();
    server.restart();

    JsonNode standings = server.watch(ann).state.get("standings");
    assertThat(standings).isEqualTo(ann.state.get("standings"));
    assertThat(standings.get("players"))
        .isEqualTo(
            json(
                "{'p1':{'name':'Ann','wins':0,'points':14},'p2':{'name':'Bob','wins':2,'points':20}}"));
    assertThat(standings.findValuesAsText("game")).containsExactly("boggle", "jigsaw", "kakuro");
    assertThat(standings.at("/games/0/watch").asText()).isEqualTo(first);
    assertThat(server.export(ann)).doesNotContain(first);
    assertThat(server.reloaded(ann).at("/standings/players")).isEqualTo(standings.get("players"));
  }

  @Test
  void anAcceptedWordChangesThePlacesAndATieSharesOne() {
    bobWinsABoggle();
    ann.does("accept muse p1");

    assertThat(bob.synced().at("/standings/games/0/places")).isEqualTo(json("{'p1':1,'p2':1}"));
  }

  @Test
  void aNewcomerGetsNobodysPointsAndOneWhoWasRemovedIsLeftOut() {
    bobWinsABoggle();
    bob.does("leave");
    ann.does("{'type':'again','options':{'grid':'mmgeuskde'}}");
    ann = follow(ann);
    TestClient cy = server.join(ann, "Cy");
    ann.does("start");
    cy.does("word emu");
    ann.does("finish");
    assertThat(cy.synced().at("/standings/players/p3"))
        .isEqualTo(json("{'name':'Cy','wins':1,'points':10}"));
    ann.does("kick p3");

    assertThat(ann.synced().at("/standings/players").findValuesAsText("name"))
        .containsExactly("Ann", "Bob");
  }

  @Test
  void aGameInWhichNobodyScoresHasNoWinner() {
    bobWinsABoggle();
    again("boggle", "{}");
    ann.does("start");
    ann.does("finish");

    assertThat(ann.state.at("/standings/games/1/places")).isEqualTo(json("{}"));
  }

  @Test
  void comingOrGoingAfterTheEndChangesNoPlace() {
    bobWinsABoggle();
    server.join(ann, "Cy");
    ann.does("bot");
    ann.does("leave");

    assertThat(bob.synced().at("/standings/games/0/places")).isEqualTo(json("{'p1':2,'p2':1}"));
  }

  @Test
  void aLeaderWhoGoesBeforeTheEndTakesNobodysWin() {
    ann = server.connect().enter("create boggle mmgeuskde");
    bob = server.join(ann, "Bob");
    server.join(ann, "Cy");
    ann.does("start");
    bob.does("word gummed");
    ann.does("word emu");
    ann.does("kick p2");
    ann.does("finish");

    assertThat(ann.state.at("/standings/games/0/places")).isEqualTo(json("{'p1':1,'p3':2}"));
  }

  @Test
  void digitsThatClashWinNoRaceWithSeveralSolutions() {
    ann =
        server
            .connect()
            .enter(
                "{'type':'create','game':'kakuro','options':{'mode':'race','puzzle':%s}}",
                Wire.tree("# 5\\ 5\\\n\\5 . .\n\\5 . ."));
    bob = server.join(ann, "Bob");
    ann.does("start");
    ann.does("set r2c2 1");
    Stream.of("r2c2", "r2c3", "r3c2").forEach(cell -> bob.does("set %s 1", cell));
    ann.does("finish");

    assertThat(ann.state.at("/standings/games/0/places")).isEqualTo(json("{'p1':1,'p2':2}"));
  }

  @Test
  void oneWhoWasLockedOutIsNotLedToTheNextGame() {
    bobWinsABoggle();
    ann.does("lock");
    ann.does("again");

    assertThatThrownBy(() -> code(ann.session())).hasMessageContaining("locked");
  }

  @Test
  void botsAndHandicapsComeAlong() {
    bobWinsABoggle();
    ann.does("bot strong");
    ann.does("handicap p2 multiplier=2 given=3");
    again("kakuro", "{'mode':'race','size':'6x6'}");

    JsonNode players = server.reloaded(ann).get("players");
    assertThat(players.at("/p3"))
        .isEqualTo(json("{'name':'Vega','bot':true,'skill':'strong','filled':0}"));
    assertThat(players.at("/p2/handicap/given").asInt()).isEqualTo(3);
  }

  @Test
  void aCodeFollowsItsTableAndLastsOnlyWhileItIsRenewed() {
    bobWinsABoggle();
    String first = ann.session();
    String code = code(first);
    again("boggle", "{}");
    server.pass(Limits.CODE_MILLIS - 1);
    server.restart();

    assertThat(code(first)).isEqualTo(code);
    assertThat(find(code.substring(0, 3).toUpperCase(Locale.ROOT) + " " + code.substring(3)))
        .isEqualTo(ann.session());
    server.pass(Limits.CODE_MILLIS);
    assertThatThrownBy(() -> find(code)).hasMessageContaining("no game has this code");
    server.pass(Limits.LIVE_TABLE_MILLIS);
    assertThatThrownBy(() -> code(first)).hasMessageContaining("for hours");
  }

  @Test
  void noCodeIsGivenToAWatchIdOrPastARemoval() {
    bobWinsABoggle();
    ann.does("kick p2");
    ann.does("again");

    assertThatThrownBy(() -> code(ann.welcome.get("watch").asText()))
        .hasMessageContaining("watch id");
    assertThatThrownBy(() -> code(ann.session())).hasMessageContaining("someone was removed");
  }

  @Test
  void guessingIsSlowedEvenWhenItWouldBeRight() {
    String code = code(server.create().session());
    Quota guesser = server.newQuota();
    for (int i = 0; i < Limits.CODE_GUESSES.burst(); i++) {
      assertThatThrownBy(() -> server.node.codes().find("222222", guesser))
          .hasMessageContaining("no game");
    }

    assertThatThrownBy(() -> server.node.codes().find(code, guesser))
        .hasMessageContaining("too many");
  }
}
