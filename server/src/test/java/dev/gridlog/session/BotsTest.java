package dev.gridlog.session;

import static dev.gridlog.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.limits.Limits;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.time.Duration;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotsTest extends WithTestNode {
  /** Time stands still while the solver works, which has a time limit. */
  private void skipThinking() {
    server.timerDelays().stream().findFirst().ifPresent(server::pass);
  }

  private void playUntil(TestClient viewer, Predicate<JsonNode> done) {
    await()
        .pollInSameThread()
        .pollInterval(Duration.ofMillis(2))
        .atMost(Duration.ofMinutes(1))
        .until(
            () -> {
              skipThinking();
              return done.test(viewer.synced());
            });
  }

  private static long movesOf(String player, TestClient viewer) {
    return viewer.seen("diff").stream().filter(it -> it.path("by").asText().equals(player)).count();
  }

  private void assertBotsRest(TestClient viewer) {
    viewer.synced();
    long moves = movesOf("p2", viewer);
    await()
        .pollInSameThread()
        .pollInterval(Duration.ofMillis(2))
        .during(Duration.ofMillis(150))
        .until(
            () -> {
              skipThinking();
              viewer.synced();
              return movesOf("p2", viewer) == moves;
            });
  }

  @Test
  void aBotFindsOnlyEverydayWordsAndKeepsThemSecret() {
    TestClient ann = server.connect().enter("create boggle mmgeuskde seconds=0");
    ann.does("bot champion");
    ann.does("start");
    int everyday = ann.state.at("/board/everydayCount").asInt();
    playUntil(ann, state -> state.at("/players/p2/found").asInt() == everyday);
    assertBotsRest(ann);
    assertThat(ann.seen.toString()).doesNotContain("duke");
    ann.does("finish");

    assertThat(ann.state.at("/board/results/p2/words").toString())
        .contains("duke")
        .doesNotContain("kind");
    assertThat(server.reloaded(ann).at("/players/p2")).isEqualTo(ann.state.at("/players/p2"));
  }

  @Test
  void aBotRestsWithoutAPersonAndGoesOnAfterARestart() {
    TestClient ann = server.createRace();
    ann.does("bot");
    ann.does("start");
    TestClient screen = server.watch(ann);
    ann.connection.onClosed();
    await().until(server::timers, count -> count == 0);
    assertBotsRest(screen);

    server.restart();
    TestClient back = server.resume(ann);
    playUntil(back, state -> state.at("/players/p2/rank").asInt() == 1);

    assertThat(movesOf("p2", back)).isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"kakuro 7x7 seed=1", "jigsaw 3x3", "jigsaw 3x3 mode=table rotation=true"})
  void aPartnerNeverOutrunsThePeople(String game) {
    TestClient ann = server.connect().enter("create %s", game);
    ann.does("bot champion");
    assertBotsRest(ann);

    for (int moves = 1; moves <= 2; moves++) {
      ann.does("step");
      assertBotsRest(ann);
      // What the solver did is now Ann's own move.
      ann.does("%s", lastStepAsAMove(ann));
      int expected = moves;
      playUntil(ann, state -> movesOf("p2", ann) == expected);
      assertBotsRest(ann);
    }
  }

  private static String lastStepAsAMove(TestClient ann) {
    JsonNode board = ann.state.get("board");
    String name = board.at("/hint/piece").asText();
    JsonNode piece = board.path("pieces").path(name);
    String cell = board.at("/hint/cell").asText();
    ann.does("undo");
    if (piece.has("home")) {
      Cell home = Cell.parse(piece.get("home").asText());
      return "move %s %d %d 0".formatted(name, home.column() - 1, home.row() - 1);
    }
    return piece.has("turn")
        ? "place %s %s %s".formatted(name, cell, piece.get("turn"))
        : "set %s %s".formatted(cell, board.at("/cells/" + cell + "/digit"));
  }

  @Test
  void aBotStopsForAPauseAndPlaysOnInALoadedSave() {
    TestClient ann =
        server.connect().enter("create boggle language=de seconds=0 rounds=2 name=Ann");
    ann.does("bot champion");
    ann.does("start");
    ann.does("pause");
    assertBotsRest(ann);
    ann.does("finish");
    String copy = server.load(server.export(ann).getBytes(UTF_8)).join().session();
    TestClient back = server.connect().enter("join %s Ann", copy);
    ann.connection.onClosed();
    back.does("start");
    playUntil(back, state -> state.at("/players/p2/found").asInt() > 0);
  }

  @Test
  void aBotNeverBecomesHostAndAKickRemovesIt() {
    TestClient ann = server.create();
    ann.does("bot beginner");
    ann.does("bot beginner");
    TestClient bob = server.join(ann, "Bob");
    assertThat(ann.refused("promote p2")).isEqualTo("bad_request");
    assertThat(ann.refused("release p2")).isEqualTo("bad_request");
    ann.does("kick p2");
    ann.does("leave");

    assertThat(bob.synced().get("host").asText()).isEqualTo("p4");
    assertThat(bob.state.at("/players/p2/left").asBoolean()).isTrue();
    assertThat(bob.state.at("/players/p3"))
        .isEqualTo(json("{'name':'Pip 2','bot':true,'skill':'beginner'}"));
  }

  @Test
  void aGameHasFewBotsAndNoneIfItHasNoneToOffer() {
    TestClient ann = server.create();
    IntStream.range(0, Limits.BOTS).forEach(i -> ann.does("bot"));

    assertThat(ann.refused("bot")).isEqualTo("session_full");
    assertThat(server.connect().enter("create auction").refused("bot")).isEqualTo("forbidden");
  }
}
