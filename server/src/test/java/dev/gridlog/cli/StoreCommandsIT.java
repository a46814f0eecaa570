package dev.gridlog.cli;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.testing.Program;
import dev.gridlog.testing.RawSocket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.Map;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreCommandsIT {
  @TempDir Path folder;

  private Program gridlog(String... arguments) throws IOException {
    return new Program(folder, Map.of(), arguments);
  }

  private static JsonNode watch(Program server, JsonNode game) throws IOException {
    try (RawSocket socket = new RawSocket(server.port())) {
      return socket.say("watch " + game.get("watch").asText()).reply();
    }
  }

  @Test
  void aLiveBackupRestoresAndItsOneDamagedLogHarmsNoOther() throws Exception {
    JsonNode damaged;
    JsonNode sound;
    try (Program server = gridlog("serve", "--port", "0");
        RawSocket socket = new RawSocket(server.port())) {
      damaged = socket.create();
      sound = socket.create();
      socket.say("set r2c2 1").reply();
      Files.createDirectory(folder.resolve("restored"));

      assertThat(Program.finished(folder, 0, "verify"))
          .contains("2 sessions with 5 events: all sound");
      Program.finished(folder, 0, "backup", "restored/gridlog.db");
      assertThat(Program.finished(folder, 2, "backup", "restored/gridlog.db"))
          .contains("already exists");
      assertThat(socket.say("set r2c3 2").reply().get("seq").asInt()).isEqualTo(4);
    }
    try (Connection copy =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("restored/gridlog.db"));
        Statement edit = copy.createStatement()) {
      edit.execute("UPDATE events SET data = '{' WHERE session_key = 1 AND seq = 2");
    }

    assertThat(Program.finished(folder, 1, "verify", "--data", "restored"))
        .contains("kakuro session 1", "event 2", "1 damaged");
    try (Program server = gridlog("serve", "--port", "0", "--data", "restored")) {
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
    try (Program server = gridlog("serve", "--port", "0");
        RawSocket socket = new RawSocket(server.port())) {
      socket.say("create jigsaw 2x2 public=on name=Ann").reply();
      assertThat(Program.finished(folder, 2, "rebuild"))
          .contains("another Gridlog server is using");
    }
    Jdbi.create("jdbc:sqlite:" + folder.resolve("data/gridlog.db"))
        .useHandle(sql -> sql.execute("UPDATE summaries SET locked = TRUE"));

    assertThat(Program.finished(folder, 1, "verify")).contains("run gridlog rebuild");
    assertThat(Program.finished(folder, 0, "rebuild")).contains("1 session with 2 events");
    assertThat(Program.finished(folder, 0, "verify")).contains("all sound");
  }

  @Test
  void aMistypedFolderIsNoEmptyStore() throws IOException {
    assertThat(Program.finished(folder, 2, "rebuild", "--data", "nowhere"))
        .contains("there is no database");
    assertThat(Program.finished(folder, 2, "verify", "--data", "nowhere"))
        .hasLineCount(1)
        .contains("there is no database");
    assertThat(folder.resolve("nowhere")).doesNotExist();
  }

  @Test
  void anOlderDatabaseIsVerifiedAndLeftAsItWas() throws IOException {
    Path golden = Path.of("src/test/resources/golden/schema-1.db");
    Path old = Files.copy(golden, folder.resolve("old.db"));

    assertThat(Program.finished(folder, 0, "verify", "--data", "old.db")).contains("all sound");
    assertThat(old).hasSameBinaryContentAs(golden);
  }

  @Test
  void idleGamesAreErasedWhenAsked() throws IOException {
    try (Program server = gridlog("serve", "--port", "0", "--erase-after", "1s")) {
      JsonNode game;
      try (RawSocket socket = new RawSocket(server.port())) {
        game = socket.create();
      }
      await().atMost(30, SECONDS).until(() -> server.errors().contains("Erased kakuro session 1"));
      assertThat(watch(server, game).get("code").asText()).isEqualTo("not_found");
    }
  }
}
