package dev.gridlog.store;

import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.sql.DataSource;

/** Logs in one SQLite file, synced to disk before any write is reported as done. */
public final class SqliteStore implements EventStore {
  private static final String INSERT_SESSION =
      "INSERT INTO sessions (session_id, watch_id, game) VALUES (?, ?, ?) RETURNING session_key";
  private static final String FIND_SESSION =
      "SELECT session_key, session_id, watch_id, game FROM sessions"
          + " WHERE session_id = ? OR watch_id = ?";
  private static final String INSERT_EVENT =
      "INSERT INTO events (session_key, seq, at, player, type, data, secrets)"
          + " VALUES (?, ?, ?, ?, ?, ?, ?)";
  private static final String READ_EVENTS =
      "SELECT seq, at, player, type, data, secrets FROM events"
          + " WHERE session_key = ? AND seq BETWEEN ? AND ? ORDER BY seq";
  private static final String DELETE_EVENTS = "DELETE FROM events WHERE session_key = ?";
  private static final String DELETE_SESSION = "DELETE FROM sessions WHERE session_key = ?";
  private static final String READ_HEAD = "SELECT max(seq) FROM events WHERE session_key = ?";
  private static final String INSERT_LISTING = "INSERT INTO listings VALUES (?)";
  private static final String READ_LISTINGS =
      "SELECT session_key, session_id, watch_id, game FROM listings JOIN sessions USING (session_key)"
          + " ORDER BY session_key DESC LIMIT ?";
  private static final String PROBE = "UPDATE write_probe SET writes = writes + 1";

  private final DataFolder folder;
  private final DataSource source;
  private final GroupCommit writer;
  private final Readers readers;

  private SqliteStore(DataFolder folder, DataSource source) {
    this.folder = folder;
    this.source = source;
    this.writer = new GroupCommit(new Sql(source));
    this.readers = new Readers(source);
  }

  /** Opens the store in a folder, making both if need be, or throws a {@link StoreException}. */
  public static SqliteStore open(Path path) {
    DataFolder folder = DataFolder.claim(path);
    try {
      return new SqliteStore(folder, SqliteFile.open(folder.database()));
    } catch (RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  @Override
  public CompletableFuture<Log> create(
      String sessionId, String watchId, String game, List<StoredEvent> events) {
    return writer.submit(
        sql -> {
          Log log =
              new Log(
                  number(sql, INSERT_SESSION, sessionId, watchId, game), sessionId, watchId, game);
          insert(sql, log, events);
          return log;
        });
  }

  @Override
  public CompletableFuture<Outcome> append(Log log, List<StoredEvent> events) {
    return writer.submit(
        sql -> {
          // Checked first, as a broken unique index would fail the other sessions' writes too.
          if (number(sql, READ_HEAD, log.key()) != events.get(0).seq() - 1) {
            return Outcome.CONFLICT;
          }
          insert(sql, log, events);
          return Outcome.APPENDED;
        });
  }

  private static void insert(Sql sql, Log log, List<StoredEvent> events) throws SQLException {
    for (StoredEvent e : events) {
      sql.statement(
              INSERT_EVENT, log.key(), e.seq(), e.at(), e.player(), e.type(), e.data(), e.secrets())
          .executeUpdate();
    }
  }

  private static long number(Sql sql, String query, Object... parameters) throws SQLException {
    try (ResultSet row = sql.statement(query, parameters).executeQuery()) {
      row.next();
      return row.getLong(1);
    }
  }

  @Override
  public CompletableFuture<Optional<Log>> find(String id) {
    return readers.submit(
        sql -> {
          try (ResultSet row = sql.statement(FIND_SESSION, id, id).executeQuery()) {
            return row.next() ? Optional.of(log(row)) : Optional.empty();
          }
        });
  }

  private static Log log(ResultSet row) throws SQLException {
    return new Log(row.getLong(1), row.getString(2), row.getString(3), row.getString(4));
  }

  @Override
  public CompletableFuture<Void> list(Log log) {
    return writer
        .submit(sql -> sql.statement(INSERT_LISTING, log.key()).executeUpdate())
        .thenAccept(rows -> {});
  }

  @Override
  public CompletableFuture<List<Log>> listed(int most) {
    return readers.submit(
        sql -> {
          List<Log> logs = new ArrayList<>();
          try (ResultSet row = sql.statement(READ_LISTINGS, most).executeQuery()) {
            while (row.next()) {
              logs.add(log(row));
            }
          }
          return logs;
        });
  }

  @Override
  public CompletableFuture<Long> read(Log log, Consumer<StoredEvent> reader) {
    return readers.submit(sql -> stream(sql, log, 1, Long.MAX_VALUE, reader));
  }

  @Override
  public CompletableFuture<List<StoredEvent>> read(Log log, long from, long to) {
    return readers.submit(
        sql -> {
          List<StoredEvent> events = new ArrayList<>();
          stream(sql, log, from, to, events::add);
          return events;
        });
  }

  @Override
  public CompletableFuture<Void> delete(Log log) {
    return writer
        .submit(
            sql -> {
              sql.statement(DELETE_EVENTS, log.key()).executeUpdate();
              return sql.statement(DELETE_SESSION, log.key()).executeUpdate();
            })
        .thenCompose(deleted -> readers.submit(sql -> SqliteFile.emptyWriteAheadLog(source)))
        .thenAccept(emptied -> {});
  }

  private static long stream(Sql sql, Log log, long from, long to, Consumer<StoredEvent> reader)
      throws SQLException {
    long count = 0;
    try (ResultSet row = sql.statement(READ_EVENTS, log.key(), from, to).executeQuery()) {
      for (; row.next(); count++) {
        reader.accept(event(row));
      }
    }
    return count;
  }

  private static StoredEvent event(ResultSet row) throws SQLException {
    return new StoredEvent(
        row.getLong(1),
        row.getLong(2),
        row.getString(3),
        row.getString(4),
        row.getString(5),
        row.getString(6));
  }

  /** After a failure, only a write shows that the disk is back, and no player may be making one. */
  @Override
  public CompletableFuture<Void> checkHealth() {
    if (!writer.isFailing()) {
      return CompletableFuture.completedFuture(null);
    }
    return writer.submit(sql -> sql.statement(PROBE).executeUpdate()).thenAccept(rows -> {});
  }

  @Override
  public void close() {
    readers.close();
    writer.close();
    folder.close();
  }
}
