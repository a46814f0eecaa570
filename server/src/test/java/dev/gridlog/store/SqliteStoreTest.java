package dev.gridlog.store;

import static dev.gridlog.store.EventStore.Outcome.APPENDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.gridlog.store.sql.GroupCommit;
import dev.gridlog.store.sqlite.SqliteFile;
import dev.gridlog.store.sqlite.SqliteStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteStoreTest extends StoreContract {
  @TempDir Path temp;
  private Path folder;

  @Override
  SqlStore open() {
    folder = temp.resolve("my games #1 100%");
    return SqliteStore.open(folder);
  }

  @Override
  void execute(String sql) throws SQLException {
    try (Connection connection =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("gridlog.db").toUri());
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  @Test
  void aBatchThatFailsHalfWayLeavesNothingAndTheStoreRecovers() throws SQLException {
    execute(
        "CREATE TRIGGER broken BEFORE INSERT ON events WHEN NEW.seq = 3 BEGIN SELECT RAISE(FAIL, 'disk'); END");

    assertThatThrownBy(store.append(log, events(2, 4))::join)
        .hasCauseInstanceOf(StoreException.class);
    assertThat(read(log)).isEqualTo(events(1, 1));
    assertThatThrownBy(store.checkHealth()::join).hasCauseInstanceOf(StoreException.class);

    execute("DROP TRIGGER broken");
    await().ignoreExceptions().untilAsserted(() -> store.checkHealth().join());
    assertThat(store.append(log, events(2, 4)).join()).isEqualTo(APPENDED);
  }

  @Test
  void everyConnectionSyncsAtEachCommit() throws SQLException {
    try (Sql sql = new Sql(SqliteFile.open(folder.resolve("gridlog.db")))) {
      assertThat(pragma(sql, "journal_mode")).isEqualTo("wal");
      assertThat(pragma(sql, "synchronous")).as("2 is FULL").isEqualTo("2");
      assertThat(pragma(sql, "fullfsync")).isEqualTo("1");
    }
  }

  private static String pragma(Sql sql, String name) throws SQLException {
    try (ResultSet row = sql.statement("PRAGMA " + name).executeQuery()) {
      row.next();
      return row.getString(1);
    }
  }

  @Test
  void writesThatWaitTogetherShareOneCommit() throws SQLException {
    try (GroupCommit writer =
        new GroupCommit(new Sql(SqliteFile.open(folder.resolve("gridlog.db"))))) {
      CompletableFuture<Boolean> started = new CompletableFuture<>();
      CompletableFuture<Boolean> slowDisk = new CompletableFuture<>();
      var blocker = writer.submit(sql -> started.complete(true) && slowDisk.join());
      started.join();

      var first = writer.submit(sql -> true);
      var second = writer.submit(sql -> first.isDone());
      slowDisk.complete(true);

      assertThat(blocker.join()).isTrue();
      assertThat(second.join()).as("the first was committed before the second ran").isFalse();
    }
  }

  @Test
  void aDatabaseFromANewerVersionIsRefusedUntouched() throws SQLException, IOException {
    store.close();
    execute(
        "INSERT INTO flyway_schema_history (installed_rank, version, description, type, script, installed_by, execution_time, success)"
            + " VALUES (99, '99', 'later', 'SQL', 'V99__later.sql', '', 0, 1)");

    execute("PRAGMA journal_mode = DELETE");
    byte[] before = Files.readAllBytes(folder.resolve("gridlog.db"));

    assertThatThrownBy(() -> SqliteStore.open(folder)).hasMessageContaining("from a newer Gridlog");
    assertThat(folder.resolve("gridlog.db")).hasBinaryContent(before);
  }

  @Test
  void theSchemaVersionIsThatOfTheNewestMigration() {
    assertThat(SqliteFile.versionOf(folder.resolve("gridlog.db")))
        .isEqualTo(SqliteFile.SCHEMA_VERSION);
  }

  @Test
  void aFileThatIsNoDatabaseIsRefusedUntouched() throws IOException {
    Path file = Files.writeString(temp.resolve("gridlog.db"), "my shopping list\n".repeat(20));

    assertThatThrownBy(() -> SqliteStore.open(temp))
        .isInstanceOf(StoreException.class)
        .hasMessageContaining("not a database");
    assertThat(file).hasContent("my shopping list\n".repeat(20));
  }
}
