package dev.gridlog.store;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;

/** Logs in one SQLite file, synced to disk before any write is reported as done. */
public final class SqliteStore extends SqlStore {
  private static final String INSERT_SESSION =
      "INSERT INTO sessions (session_id, watch_id, game) VALUES (?, ?, ?) RETURNING session_key";
  private static final String INSERT_EVENT =
      "INSERT INTO events (session_key, seq, at, player, type, data, secrets)"
          + " VALUES (?, ?, ?, ?, ?, ?, ?)";
  private static final String READ_HEAD =
      """
     SELECT (SELECT max(seq) FROM events WHERE session_key = ?1)
     WHERE EXISTS (SELECT 1 FROM sessions WHERE session_key = ?1 AND NOT erased)""";

  private final DataSource source;
  private final Runnable afterClose;

  private SqliteStore(DataSource source, Runnable afterClose) {
    super(new GroupCommit(new Sql(source)), source);
    this.source = source;
    this.afterClose = afterClose;
  }

  /** Opens the store in a folder, making both if need be, or throws a {@link StoreException}. */
  public static SqliteStore open(Path path) {
    DataFolder folder = DataFolder.claim(path);
    try {
      SqliteStore store = new SqliteStore(SqliteFile.open(folder.database()), folder::close);
      store.finishErasures();
      return store;
    } catch (RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  /** For a file that no other process knows of. */
  static SqliteStore inFile(Path file) {
    return new SqliteStore(SqliteFile.open(file), () -> {});
  }

  /**
   * Opens a folder or a backup only to read. One of an older schema is read from a migrated copy.
   */
  public static SqliteStore inspect(Path path) {
    Path file = DataFolder.existingDatabase(path);
    if (SqliteFile.versionOf(file) == SqliteFile.SCHEMA_VERSION) {
      return new SqliteStore(SqliteFile.readOnly(file), () -> {});
    }
    Path copy =
        Path.of(System.getProperty("java.io.tmpdir"), "gridlog-" + UUID.randomUUID() + ".db");
    SqliteBackup.write(file, copy);
    return new SqliteStore(SqliteFile.open(copy), copy.toFile()::delete);
  }

  @Override
  public CompletableFuture<Log> create(
      String sessionId, String watchId, String game, List<StoredEvent> events) {
    return writer.submit(
        sql -> {
          Log log =
              new Log(
                  sql.number(INSERT_SESSION, sessionId, watchId, game), sessionId, watchId, game);
          insert(sql, log, events);
          return log;
        });
  }

  @Override
  public CompletableFuture<Outcome> append(Log log, List<StoredEvent> events) {
    return writer.submit(
        sql -> {
          // Checked first, as a broken unique index would fail the other sessions' writes too.
          if (!sql.rows(row -> row.getLong(1), READ_HEAD, log.key())
              .contains(events.get(0).seq() - 1)) {
            return Outcome.CONFLICT;
          }
          insert(sql, log, events);
          return Outcome.APPENDED;
        });
  }

  private static void insert(Sql sql, Log log, List<StoredEvent> events) throws SQLException {
    for (StoredEvent e : events) {
      sql.update(
          INSERT_EVENT, log.key(), e.seq(), e.at(), e.player(), e.type(), e.data(), e.secrets());
    }
  }

  @Override
  public CompletableFuture<Void> delete(Log log) {
    return super.delete(log)
        .thenCompose(deleted -> readers.submit(sql -> SqliteFile.emptyWriteAheadLog(source)))
        .thenAccept(emptied -> {});
  }

  @Override
  public void close() {
    super.close();
    afterClose.run();
  }
}
