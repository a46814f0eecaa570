package dev.gridlog.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What is said alike to every kind of database. */
final class Queries {
  private static final int PAGE_CHARACTERS = 64 * 1024;
  private static final int EVENTS_PER_ERASURE = 1_000;

  private static final String LOG = "session_key, session_id, watch_id, game";
  private static final String FIND =
      "SELECT " + LOG + " FROM sessions WHERE (session_id = ? OR watch_id = ?) AND NOT erased";
  private static final String LISTED =
      """
     SELECT %s FROM listings JOIN sessions USING (session_key)
     WHERE NOT erased ORDER BY session_key DESC LIMIT ?"""
          .formatted(LOG);
  private static final String SURVEY =
      """
     SELECT %s,
       (SELECT max(seq) FROM events e WHERE e.session_key = s.session_key),
       (SELECT at FROM events e WHERE e.session_key = s.session_key ORDER BY seq DESC LIMIT 1),
       EXISTS (SELECT 1 FROM listings l WHERE l.session_key = s.session_key)
     FROM sessions s WHERE session_key > ? AND NOT erased ORDER BY session_key LIMIT ?"""
          .formatted(LOG);
  private static final String EVENTS =
      """
     SELECT seq, at, player, type, data, secrets FROM events JOIN sessions USING (session_key)
     WHERE session_key = ? AND seq BETWEEN ? AND ? AND NOT erased ORDER BY seq""";
  private static final String ERASE_SOME =
      """
     DELETE FROM events WHERE session_key = ?
     AND seq < (SELECT min(seq) FROM events WHERE session_key = ?) + %d"""
          .formatted(EVENTS_PER_ERASURE);

  private Queries() {}

  static Optional<Log> find(Sql sql, String id) throws SQLException {
    return sql.rows(Queries::log, FIND, id, id).stream().findAny();
  }

  static List<Log> listed(Sql sql, int most) throws SQLException {
    return sql.rows(Queries::log, LISTED, most);
  }

  static List<Survey.Entry> survey(Sql sql, long afterKey, int most) throws SQLException {
    return sql.rows(
        row -> new Survey.Entry(log(row), row.getLong(5), row.getLong(6), row.getBoolean(7)),
        SURVEY,
        afterKey,
        most);
  }

  private static Log log(ResultSet row) throws SQLException {
    return new Log(row.getLong(1), row.getString(2), row.getString(3), row.getString(4));
  }

  static long stream(Sql sql, Log log, Consumer<StoredEvent> reader) throws SQLException {
    long count = 0;
    try (ResultSet row = sql.statement(EVENTS, log.key(), 1, Long.MAX_VALUE).executeQuery()) {
      for (; row.next(); count++) {
        reader.accept(event(row));
      }
    }
    return count;
  }

  static List<StoredEvent> page(Sql sql, Log log, long from, long to) throws SQLException {
    List<StoredEvent> events = new ArrayList<>();
    try (ResultSet row = sql.statement(EVENTS, log.key(), from, to).executeQuery()) {
      for (long characters = 0; characters < PAGE_CHARACTERS && row.next(); ) {
        StoredEvent event = event(row);
        events.add(event);
        characters += event.data().length();
      }
    }
    return events;
  }

  static StoredEvent event(ResultSet row) throws SQLException {
    return new StoredEvent(
        row.getLong(1),
        row.getLong(2),
        row.getString(3),
        row.getString(4),
        row.getString(5),
        row.getString(6));
  }

  static int list(Sql sql, Log log) throws SQLException {
    return sql.update("INSERT INTO listings VALUES (?) ON CONFLICT DO NOTHING", log.key());
  }

  static int markErased(Sql sql, Log log) throws SQLException {
    return sql.update("UPDATE sessions SET erased = TRUE WHERE session_key = ?", log.key());
  }

  static List<Log> unfinishedErasures(Sql sql) throws SQLException {
    return sql.rows(Queries::log, "SELECT " + LOG + " FROM sessions WHERE erased");
  }

  /** Takes one step in erasing a marked log, and says whether it was the last. */
  static boolean eraseSome(Sql sql, Log log) throws SQLException {
    if (sql.update(ERASE_SOME, log.key(), log.key()) > 0) {
      return false;
    }
    sql.update("DELETE FROM sessions WHERE session_key = ?", log.key());
    return true;
  }

  static int probe(Sql sql) throws SQLException {
    return sql.update("UPDATE write_probe SET writes = writes + 1");
  }
}
