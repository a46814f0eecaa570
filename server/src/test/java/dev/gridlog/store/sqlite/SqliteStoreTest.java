package dev.gridlog.store.sqlite;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import ch.qos.logback.classic.spi.ThrowableProxy;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoreContract;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.sql.Database;
import dev.gridlog.store.sql.GroupCommit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqliteStoreTest extends StoreContract {
  @TempDir Path temp;
  private Path folder;

  @Override
  protected Store open() {
    folder = temp.resolve("my games #1 100%");
    return SqliteStore.open(folder);
  }

  @Override
  protected void execute(String sql) throws SQLException {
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

    assertThatThrownBy(append(log, events(2, 400))::join).hasCauseInstanceOf(StoreException.class);
    assertThat(read(log)).isEqualTo(events(1, 1));
    assertThatThrownBy(store.health().get()::join).hasCauseInstanceOf(StoreException.class);

    execute("DROP TRIGGER broken");
    await().ignoreExceptions().untilAsserted(() -> store.health().get().join());
    assertThat(append(log, events(2, 4)).join()).isTrue();
  }

  @Override
  protected long number(String query) {
    return Jdbi.create(SqliteFile.readOnly(folder.resolve("gridlog.db")))
        .withHandle(sql -> sql.select(query).mapTo(long.class).one());
  }

  private Database newDatabase() {
    return SqliteFile.pool(SqliteFile.open(folder.resolve("gridlog.db")), false);
  }

  @ParameterizedTest
  @CsvSource({
    "journal_mode, wal",
    "synchronous, 2",
    "fullfsync, 1",
    "secure_delete, 1",
    "wal_autocheckpoint, 400"
  })
  void everyConnectionSyncsAtEachCommit(String pragma, String value) {
    try (Database database = newDatabase()) {
      assertThat(
              database
                  .writer()
                  .submit(0, sql -> sql.select("PRAGMA " + pragma).mapTo(String.class).one())
                  .join())
          .isEqualTo(value);
    }
  }

  @Test
  void writesThatWaitTogetherShareOneCommit() {
    try (Database database = newDatabase()) {
      GroupCommit writer = database.writer();
      CompletableFuture<Boolean> started = new CompletableFuture<>();
      CompletableFuture<Boolean> slowDisk = new CompletableFuture<>();
      var blocker = writer.submit(0, sql -> started.complete(true) && slowDisk.join());
      started.join();

      var first = writer.submit(0, sql -> true);
      var second = writer.submit(0, sql -> first.isDone());
      slowDisk.complete(true);

      assertThat(blocker.join()).isTrue();
      assertThat(second.join()).as("the first was committed before the second ran").isFalse();
    }
  }

  @Test
  void anErrorFailsItsCommitAndNoLaterOne() {
    try (Database database = newDatabase()) {
      var broken =
          database
              .writer()
              .submit(
                  0,
                  sql -> {
                    sql.execute("DELETE FROM write_probe");
                    throw new OutOfMemoryError("planted");
                  });

      assertThat(broken)
          .failsWithin(10, SECONDS)
          .withThrowableThat()
          .withCauseInstanceOf(StoreException.class);
      assertThat(
              database.writer().submit(0, sql -> sql.execute("UPDATE write_probe SET writes = 1")))
          .succeedsWithin(10, SECONDS)
          .isEqualTo(1);
    }
  }

  @Test
  void aFailureQuotesNoIdOrText() {
    var twice =
        store
            .events()
            .create(
                new EventStore.NewLog("play", "secret", "kakuro", false, null, events(1, 1), null));

    assertThatThrownBy(twice::join)
        .hasStackTraceContaining("UNIQUE")
        .satisfies(
            it ->
                assertThat(ThrowableProxyUtil.asString(new ThrowableProxy(it)))
                    .doesNotContain("secret"));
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
