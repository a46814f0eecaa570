package dev.gridlog.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.gridlog.store.sqlite.SqliteStore;
import dev.gridlog.testing.Program;
import dev.gridlog.testing.web.RawSocket;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What a process that is killed leaves behind, and what is done to a store that is being served.
 */
class KillIT {
  @TempDir Path folder;

  private long count(String table) {
    return Jdbi.create("jdbc:sqlite:" + folder.resolve("data/gridlog.db"))
        .withHandle(sql -> sql.select("SELECT count(*) FROM " + table).mapTo(long.class).one());
  }

  private List<String> files() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.map(it -> it.getFileName().toString()).toList();
    }
  }

  @Test
  void anImportThatIsCutShortLeavesNothing() throws IOException {
    try (Program server = Program.serve(folder);
        Socket upload = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
      OutputStream out = upload.getOutputStream();
      StringBuilder half =
          new StringBuilder(
              "POST /api/import HTTP/1.1\r\nHost: a\r\nContent-Length: 9000000\r\n\r\n");
      half.append("{'format':'gridlog','version':1,'game':'jigsaw','events':99999}\n")
          .append("{'seq':1,'at':0,'type':'created','pieces':[[0,1,0,0],[0,0,0,1]]}\n")
          .append("{'seq':2,'at':0,'by':'p1','type':'player_joined','name':'Ann','host':true}\n");
      IntStream.range(3, 20_000)
          .forEach(
              seq ->
                  half.append(
                      "{'seq':%d,'at':0,'by':'p1','type':'chat_posted','text':'hi'}\n"
                          .formatted(seq)));
      out.write(half.toString().replace('\'', '"').getBytes(UTF_8));
      await().atMost(30, SECONDS).until(() -> count("events") > 1_000);
      assertThat(Program.finished(folder, 0, "verify")).contains("0 sessions");
      server.process.destroyForcibly().onExit().join();
    }
    assertThat(count("sessions")).isEqualTo(1);

    try (Program server = Program.serve(folder)) {
      server.port();
      assertThat(count("sessions") + count("events") + count("tail WHERE length(appends) > 4"))
          .isZero();
    }
    assertThat(files())
        .noneMatch(name -> name.contains("sqlitejdbc") || name.startsWith("gridlog-"));
  }

  @Test
  void theNextStartRemovesWhatAKilledBackupLeft() throws IOException {
    SqliteStore.open(folder.resolve("data")).close();
    Files.createDirectory(folder.resolve("backups"));
    // A writer that holds the whole database keeps the backup waiting.
    try (var holder = Jdbi.open("jdbc:sqlite:" + folder.resolve("data/gridlog.db"))) {
      holder.execute("PRAGMA locking_mode = EXCLUSIVE");
      holder.execute("UPDATE write_probe SET writes = 1");
      try (Program backup = new Program(folder, Map.of(), "backup", "backups/copy.db")) {
        await()
            .atMost(30, SECONDS)
            .ignoreExceptions()
            .until(() -> files().stream().anyMatch(name -> name.endsWith(".part")));
        assertThat(backup.process.isAlive()).isTrue();
      }
    }
    assertThat(folder.resolve("backups")).isNotEmptyDirectory();

    try (Program server = Program.serve(folder)) {
      server.port();
    }

    assertThat(folder.resolve("backups")).isEmptyDirectory();
  }

  @Test
  void aGameIsErasedWhileItIsBeingPlayed() throws IOException {
    try (Program server =
            Program.serve(
                folder, Map.of("GRIDLOG_BASE_PATH", "/games/", "GRIDLOG_CREATE_KEY", "pa$$word"));
        RawSocket socket =
            new RawSocket("/games/ws", server.port(), "Gridlog-Create-Key: pa$$word")) {
      socket.create();
      socket.say("set r2c2 1").reply();
      String port = Integer.toString(server.port());
      Program.finished(folder, 0, "health", "--port", port, "--base-path", "games");
      InProcess.gridlog(1, "health", "--port", port);

      Program.finished(folder, 0, "games", "--erase", "1");

      assertThat(socket.reply().get("message").asText()).contains("deleted");
      assertThat(count("sessions") + count("events")).isZero();
    }
  }
}
