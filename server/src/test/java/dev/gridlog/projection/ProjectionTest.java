package dev.gridlog.projection;

import static dev.gridlog.testing.Json.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.archive.upkeep.Rebuilder;
import dev.gridlog.archive.upkeep.Verifier;
import dev.gridlog.store.Catalog;
import dev.gridlog.testing.TestGames;
import dev.gridlog.testing.node.TestClient;
import dev.gridlog.testing.node.WithTestNode;
import java.time.Duration;
import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ProjectionTest extends WithTestNode {
  private TestClient ann;

  @BeforeEach
  void openAPublicGame() {
    ann = server.connect().enter("create jigsaw 2x2 public=on name=Ann");
  }

  private Catalog.Entry entry() {
    return server.real.catalog().find(ann.session()).join().orElseThrow();
  }

  private void execute(String statement) {
    Jdbi.create("jdbc:sqlite:" + folder.resolve("gridlog.db"))
        .useHandle(sql -> sql.execute(statement));
  }

  @Test
  void theLobbyFollowsTheEventsAndReadsNoLog() {
    TestClient bob = server.join(ann, "Bob");
    server.join(ann, "Cy").does("leave");
    bob.does("rename Bo");
    server.restart();
    int reads = server.store.reads.get();

    assertThat(server.lobby())
        .containsExactly(
            json(
                "{'session':'%s','watch':%s,'game':'jigsaw','status':'playing','players':['Ann','Bo']}"
                    .formatted(ann.session(), ann.welcome.get("watch"))));
    assertThat(server.store.reads).hasValue(reads);
    assertThat(server.node.cache().idleKeys()).isEmpty();
  }

  @Test
  void aGameLeavesTheLobbyAndComesBack() {
    for (String[] away : new String[][] {{"solve", "undo"}, {"lock", "lock off"}}) {
      ann.does(away[0]);
      assertThat(server.lobby()).isEmpty();
      ann.does(away[1]);
      assertThat(server.lobby()).hasSize(1);
    }
  }

  @Test
  void aGamesAgeFollowsItsEventsToTheMinute() {
    server.pass(3_600_000 + 59_999);
    ann.does("step");

    assertThat(entry().summary().activeAt()).isEqualTo(server.now.get() - 59_999);
  }

  @Test
  void aForkAndAnImportHaveTheirOwn() {
    byte[] save = server.export(ann).getBytes(UTF_8);
    for (var copy : List.of(server.fork(ann.session(), null), server.load(save))) {
      assertThat(server.real.catalog().find(copy.join().session()).join().orElseThrow().summary())
          .isEqualTo(entry().summary());
    }
  }

  @Test
  void theLobbyShowsAGameWhoseSummaryCannotBeStored() {
    execute("DELETE FROM summaries");
    execute(
        "CREATE TRIGGER broken BEFORE INSERT ON summaries BEGIN SELECT RAISE(FAIL, 'disk'); END");

    assertThat(server.lobby()).hasSize(1);
  }

  @Test
  void deletingEverySummaryLosesNothing() {
    JsonNode lobby = server.lobby();
    Catalog.Entry entry = entry();
    execute("DELETE FROM summaries");

    assertThat(server.lobby()).isEqualTo(lobby);
    assertThat(entry()).isEqualTo(entry);
  }

  @Test
  void aStaleSummaryErasesNothingAndIsFoundAndRebuilt() {
    ann.connection.onClosed();
    await().until(() -> server.node.cache().keysInUse().isEmpty());
    execute("UPDATE summaries SET active_at = 0");
    Verifier verifier = new Verifier(TestGames.ALL, server.real);

    server.node.eraser().eraseIdle(Duration.ofDays(1));
    assertThat(verifier.find(entry()).message()).contains("gridlog rebuild");

    new Rebuilder(TestGames.ALL, server.real).rebuild(entry().log());
    assertThat(verifier.find(entry())).isNull();
  }
}
