package dev.gridlog.store;

import static dev.gridlog.store.EventStore.Outcome.APPENDED;
import static dev.gridlog.store.EventStore.Outcome.CONFLICT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteStoreTest {
  @TempDir Path temp;
  private Path folder;
  private SqliteStore store;
  private Log log;

  @BeforeEach
  void open() {
    folder = temp.resolve("my games #1 100%");
    store = SqliteStore.open(folder);
    log = store.create("play", "watch", "kakuro", events(1, 1)).join();
  }

  @AfterEach
  void close() {
    store.close();
  }

  private static List<StoredEvent> events(long first, long last) {
    return LongStream.rangeClosed(first, last)
        .mapToObj(
            seq ->
                new StoredEvent(
                    seq,
                    1_800_000_000_000L + seq,
                    seq == 1 ? null : "p1",
                    "chat",
                    "{\"text\":\"ö🙂\"}",
                    null))
        .toList();
  }

  private List<StoredEvent> read(Log which) {
    List<StoredEvent> events = new ArrayList<>();
    store.read(which, events::add).join();
    return events;
  }

  private void execute(String sql) throws SQLException {
    try (Connection connection =
            DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("gridlog.db").toUri());
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  @Test
  void aLogIsFoundByEitherIdAndOutlastsTheProcess() {
    assertThat(store.append(log, events(2, 4)).join()).isEqualTo(APPENDED);
    store.close();
    store = SqliteStore.open(folder);

    assertThat(store.find("play").join()).contains(log);
    assertThat(store.find("watch").join()).contains(log);
    assertThat(store.find("other").join()).isEmpty();
    assertThat(read(log)).isEqualTo(events(1, 4));
    assertThat(folder.resolve("gridlog.db")).exists();
  }

  @Test
  void anOverlapOrAGapIsAConflictThatHarmsNoOtherLog() {
    Log other = store.create("play2", "watch2", "kakuro", events(1, 1)).join();

    var overlap = store.append(log, events(1, 3));
    var gap = store.append(log, events(3, 4));
    var innocent = store.append(other, events(2, 2));

    assertThat(List.of(overlap.join(), gap.join(), innocent.join()))
        .containsExactly(CONFLICT, CONFLICT, APPENDED);
    assertThat(read(log)).isEqualTo(events(1, 1));
  }

  @Test
  void aBatchThatFailsHalfWayLeavesNothingAndTheStoreRecovers() throws SQLException {
    execute(
        "CREATE TRIGGER broken BEFORE INSERT ON events WHEN NEW.seq = 3 BEGIN SELECT RAISE(FAIL, 'disk'); END");
    execute(
        "CREATE TRIGGER probe BEFORE UPDATE ON write_probe BEGIN SELECT RAISE(FAIL, 'disk'); END");

    assertThatThrownBy(store.append(log, events(2, 4))::join)
        .hasCauseInstanceOf(StoreException.class);
    assertThat(read(log)).isEqualTo(events(1, 1));
    assertThatThrownBy(store.checkHealth()::join).hasCauseInstanceOf(StoreException.class);

    execute("DROP TRIGGER broken");
    execute("DROP TRIGGER probe");
    store.checkHealth().join();
    assertThat(store.append(log, events(2, 4)).join()).isEqualTo(APPENDED);
  }

  @Test
  void closingFinishesTheWritesThatWereAskedFor() {
    List<CompletableFuture<EventStore.Outcome>> appends =
        LongStream.rangeClosed(2, 500)
            .mapToObj(seq -> store.append(log, events(seq, seq)))
            .toList();
    store.close();

    assertThat(appends).allSatisfy(append -> assertThat(append).isCompletedWithValue(APPENDED));
    assertThat(store.append(log, events(501, 501))).isCompletedExceptionally();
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
  void aDeletionThatWasCutShortHidesTheLogAndIsFinishedAtTheNextStart() throws SQLException {
    store.append(log, events(2, 2_500)).join();
    execute("UPDATE sessions SET erased = 1");
    assertThat(store.find("play").join()).isEmpty();
    assertThat(read(log)).isEmpty();
    assertThat(store.append(log, events(2_501, 2_501)).join()).isEqualTo(CONFLICT);

    store.close();
    store = SqliteStore.open(folder);
    await()
        .until(
            () ->
                store.readers.submit(sql -> sql.number("SELECT count(*) FROM sessions")).join()
                    == 0);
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
