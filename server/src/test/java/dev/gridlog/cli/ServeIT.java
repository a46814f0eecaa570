package dev.gridlog.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.testing.Program;
import dev.gridlog.testing.web.RawSocket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ServeIT {
  @TempDir Path folder;

  private String oneLineFrom(String... arguments) throws IOException {
    try (Program refused = new Program(folder, Map.of(), arguments)) {
      assertThat(refused.exitStatus()).isEqualTo(2);
      assertThat(refused.out()).isEmpty();
      assertThat(refused.errors()).hasLineCount(1);
      return refused.errors();
    }
  }

  @Test
  void saysWhereItIsAndTurnsAwayASecondServerInOneLine() throws IOException {
    try (Program server = Program.serve(folder)) {
      String port = Integer.toString(server.port());

      assertThat(server.out()).contains("--host 0.0.0.0");
      assertThat(server.errors()).isEmpty();
      assertThat(folder.resolve("data/gridlog.db")).exists();
      assertThat(oneLineFrom("serve", "--port", "0"))
          .contains("another Gridlog server is using the data folder");
      assertThat(oneLineFrom("serve", "--port", port, "--data", "other"))
          .contains(port, "already in use");
    }
  }

  @Test
  void aFolderThatCannotBeWrittenGetsOneLine() throws IOException {
    Files.writeString(folder.resolve("notes"), "not a folder");

    assertThat(oneLineFrom("serve", "--data", "notes"))
        .contains("cannot write to the data folder", "notes is a file");
    assertThat(oneLineFrom("serve", "--data", "notes/data"))
        .contains("cannot write to the data folder");
  }

  @Test
  void anUnusableTemporaryFolderIsNamedInOneLine() throws IOException {
    // A file in its place, as root could write to any folder.
    Path temporary = Files.writeString(folder.resolve("scratch"), "");
    List<String> java =
        List.of("-Dorg.sqlite.tmpdir=" + temporary, "-jar", Program.JAR, "serve", "--port", "0");

    try (Program refused = new Program(folder, Map.of(), java)) {
      assertThat(refused.exitStatus()).isEqualTo(2);
      assertThat(refused.errors())
          .hasLineCount(1)
          .contains("temporary folder " + temporary, "-Dorg.sqlite.tmpdir=FOLDER")
          .doesNotContain("database");
    }
  }

  @Test
  void aFlagCanComeFromTheEnvironmentAndTheCommandLineWins() throws IOException {
    Map<String, String> environment = Map.of("GRIDLOG_DATA", "kept", "GRIDLOG_PORT", "1");
    try (Program server = Program.serve(folder, environment)) {
      assertThat(server.port()).isNotEqualTo(1);
      assertThat(folder.resolve("kept/gridlog.db")).exists();
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no SIGTERM")
  void sigtermSaysGoodbyeAndLeavesOneWholeFile() throws IOException {
    try (Program server = Program.serve(folder);
        RawSocket socket = new RawSocket(server.port())) {
      socket.create();

      server.process.destroy();

      assertThat(socket.reply().get("message").asText()).startsWith("the server is stopping");
      RawSocket.Frame close = socket.frame();
      assertThat(close.opCode()).isEqualTo(RawSocket.CLOSE);
      assertThat(close.payload().getShort()).isEqualTo((short) 1001);
      assertThat(server.exitStatus()).isEqualTo(143);
      assertThat(server.errors()).hasLineCount(1).contains("Stopped");
      assertThat(folder.resolve("data/gridlog.db-wal")).doesNotExist();
    }
  }
}
