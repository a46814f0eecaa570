package dev.gridlog.cli;

import static dev.gridlog.cli.InProcess.gridlog;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.testing.Program;
import dev.gridlog.testing.web.RawSocket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreCommandsIT {
  @TempDir Path folder;

  private static JsonNode watch(Program server, JsonNode game) throws IOException {
    try (RawSocket socket = new RawSocket(server.port())) {
      return socket.say("watch " + game.get("watch").asText()).reply();
    }
  }

  @Test
  void aLiveBackupRestoresAndItsOneDamagedLogHarmsNoOther() throws Exception {
    Path data = folder.resolve("data");
    Path restored = Files.createDirectory(folder.resolve("restored"));
    Path backup = restored.resolve("gridlog.db");
    JsonNode damaged;
    JsonNode sound;
    try (Program server = Program.serve(folder);
        RawSocket socket = new RawSocket(server.port())) {
      damaged = socket.create();
      sound = socket.create();
      socket.say("set r2c2 1").reply();

      assertThat(gridlog(0, "verify", "--data", data))
          .contains("2 sessions with 5 events: all sound");
      gridlog(0, "backup", "--data", data, backup);
      assertThat(gridlog(2, "backup", "--data", data, backup)).contains("already exists");
      assertThat(socket.say("set r2c3 2").reply().get("seq").asInt()).isEqualTo(4);
    }
    try (Connection copy = DriverManager.getConnection("jdbc:sqlite:" + backup);
        Statement edit = copy.createStatement()) {
      edit.execute("UPDATE events SET data = '{' WHERE session_key = 1 AND seq = 2");
    }

    assertThat(gridlog(1, "verify", "--data", restored))
        .contains("kakuro session 1", "event 2", "1 damaged");
    try (Program server = Program.serve(folder, "--data", "restored")) {
      assertThat(watch(server, damaged).get("message").asText())
          .contains("log cannot be opened: event 2");
      assertThat(watch(server, sound).at("/state/board/cells")).hasSize(1);
      assertThat(server.errors())
          .hasLineCount(1)
          .contains("Cannot open kakuro session 1")
          .doesNotContain(damaged.get("session").asText(), damaged.get("watch").asText());
    }
  }

  @Test
  void aSummaryThatDiffersFromItsLogIsFoundAndRebuilt() throws IOException {
    Path data = folder.resolve("data");
    try (Program server = Program.serve(folder);
        RawSocket socket = new RawSocket(server.port())) {
      socket.say("create jigsaw 2x2 public=on name=Ann").reply();
      assertThat(Program.finished(folder, 2, "rebuild"))
          .contains("another Gridlog server is using");
    }
    Jdbi.create("jdbc:sqlite:" + data.resolve("gridlog.db"))
        .useHandle(sql -> sql.execute("UPDATE summaries SET locked = TRUE"));

    assertThat(gridlog(1, "verify", "--data", data)).contains("run gridlog rebuild");
    assertThat(gridlog(0, "rebuild", "--data", data)).contains("1 session with 2 events");
    assertThat(gridlog(0, "verify", "--data", data)).contains("all sound");
  }

  @Test
  void aMistypedFolderIsNoEmptyStore() {
    Path nowhere = folder.resolve("nowhere");

    assertThat(gridlog(2, "rebuild", "--data", nowhere)).contains("there is no database");
    assertThat(gridlog(2, "verify", "--data", nowhere))
        .hasLineCount(1)
        .contains("there is no database");
    assertThat(nowhere).doesNotExist();
  }

  @Test
  void anOlderDatabaseIsVerifiedAndLeftAsItWas() throws IOException {
    Path golden = Path.of("src/test/resources/golden/schema-1.db");
    Path old = Files.copy(golden, folder.resolve("old.db"));

    assertThat(gridlog(0, "verify", "--data", old)).contains("all sound");
    assertThat(old).hasSameBinaryContentAs(golden);
  }

  @Test
  void idleGamesAreErasedWhenAsked() throws IOException {
    try (Program server = Program.serve(folder, "--erase-after", "1s")) {
      JsonNode game;
      try (RawSocket socket = new RawSocket(server.port())) {
        game = socket.create();
      }
      await().atMost(30, SECONDS).until(() -> server.errors().contains("Erased kakuro session 1"));
      assertThat(watch(server, game).get("code").asText()).isEqualTo("not_found");
    }
  }
}
