package dev.gridlog.cli;

import static dev.gridlog.cli.InProcess.gridlog;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.testing.Postgres;
import dev.gridlog.testing.Program;
import dev.gridlog.testing.web.RawSocket;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class PostgresCommandsIT {
  @RegisterExtension static final Postgres POSTGRES = Postgres.SHARED;

  @TempDir Path folder;

  @Test
  void aStoreGoesToPostgresAndBackWithItsLinksAndSeats() throws IOException {
    String url = POSTGRES.emptyUrl();
    Path backup = folder.resolve("backup.db");
    JsonNode ann;
    try (Program server = Program.serve(folder);
        RawSocket socket = new RawSocket(server.port())) {
      ann = socket.create();
      socket.say("{'type':'set','id':1,'cell':'r2c2','digit':1}").reply();
    }

    assertThat(gridlog(0, "copy", folder.resolve("data"), url))
        .contains("Copied 1 session with 3 events");
    assertThat(gridlog(0, "verify", "--db", url)).contains("all sound");
    gridlog(0, "backup", "--db", url, backup);
    gridlog(0, "copy", backup, folder.resolve("back"));
    try (Program server = Program.serve(folder, "--data", "back");
        RawSocket socket = new RawSocket(server.port())) {
      String resume = "{'type':'join','session':%s,'token':%s}";
      socket.say(resume.formatted(ann.get("session"), ann.get("token"))).reply();
      assertThat(
              socket.say("{'type':'set','id':1,'cell':'r2c2','digit':1}").reply().has("duplicate"))
          .isTrue();
    }
    Postgres.execute(url, "DELETE FROM events WHERE seq = 3");
    assertThat(gridlog(1, "verify", "--db", url)).contains("event 3 is missing");
  }

  @Test
  void theHostsVariableCountsWhenNothingElseSaysWhere() throws IOException {
    String url = POSTGRES.emptyUrl().replace("jdbc:postgresql:", "postgres:");

    keepsGamesIn("jdbc:postgresql:", Map.of("DATABASE_URL", url, "GRIDLOG_WARM_UP", "off"));
    keepsGamesIn("mine. Ctrl+C", Map.of("DATABASE_URL", url, "GRIDLOG_DATA", "mine"));
    keepsGamesIn("data. Ctrl+C", Map.of("DATABASE_URL", "mysql://127.0.0.1/other"));
    // That has left a store in the default folder.
    keepsGamesIn("data. Ctrl+C", Map.of("DATABASE_URL", url));
  }

  private void keepsGamesIn(String place, Map<String, String> variables) throws IOException {
    try (Program server = Program.serve(folder, variables)) {
      await().atMost(60, SECONDS).untilAsserted(() -> assertThat(server.out()).contains(place));
    }
  }

  @Test
  void aUserWhoMayNotMakeTablesIsToldSo() throws IOException {
    String own = POSTGRES.emptyUrl().replaceFirst("currentSchema=.*", "currentSchema=public");
    // The default from PostgreSQL 15 on.
    Postgres.execute(own, "REVOKE CREATE ON SCHEMA public FROM PUBLIC");
    Postgres.execute(own, "CREATE ROLE guest LOGIN PASSWORD 'guest'");
    String url = own.replace("user=gridlog", "user=guest&password=guest");

    assertThat(Program.finished(folder, 2, "serve", "--port", "0", "--db", url))
        .hasLineCount(1)
        .contains("permission denied for schema public", "must own the database");
  }

  @Test
  void thePasswordCanComeFromTheEnvironmentAndIsNeverPrinted() throws IOException {
    String own = POSTGRES.emptyUrl();
    Postgres.execute(own, "CREATE ROLE club SUPERUSER LOGIN PASSWORD 'hunter2'");
    String url = own.replace("user=gridlog", "user=club");

    try (Program server =
            Program.serve(folder, Map.of("GRIDLOG_DB", url, "GRIDLOG_DB_PASSWORD", "hunter2"));
        RawSocket socket = new RawSocket(server.port())) {
      assertThat(socket.create().has("token")).isTrue();
      assertThat(server.out() + server.errors()).doesNotContain("hunter2", "WARN");
      assertThat(gridlog(0, "verify", "--db", own))
          .as("warming up stores nothing")
          .contains("1 session ");
    }
    for (String bad :
        List.of(
            url + "&password=hunter3",
            "jdbc:postgresql://club:hunter3@127.0.0.1/x",
            "jdbc:postgresql://127.0.0.1:x/x?password=hunter3")) {
      assertThat(Program.finished(folder, 2, "verify", "--db", bad))
          .hasLineCount(1)
          .doesNotContain("hunter3");
    }
  }
}
