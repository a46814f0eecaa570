package dev.gridlog.store;

import dev.gridlog.store.SharedStore.Addition;
import dev.gridlog.store.SharedStore.Tail;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * One transaction on PostgreSQL. It begins by locking every session in it, in the order of their
 * keys so that no two nodes deadlock, and it ends with one statement for all their events. The
 * database queues those who wait for a row, so no node starves. It belongs to the writer's thread.
 */
final class LockedBatch implements GroupCommit.Bracket {
  private static final int EVENTS_PER_TAIL = 500;

  private static final String LOCK =
      """
      SELECT session_key, head, notes, erased FROM sessions
      WHERE session_key = ANY (?) ORDER BY session_key FOR UPDATE""";
  private static final String TAIL =
      """
      SELECT seq, at, player, type, data, secrets, head, notes FROM sessions s
      LEFT JOIN events e ON e.session_key = s.session_key AND seq > ? AND seq <= ?
      WHERE s.session_key = ? AND NOT erased ORDER BY seq""";
  private static final String WRITE =
      """
      WITH added AS (
        INSERT INTO events SELECT * FROM unnest(
          ?::bigint[], ?::bigint[], ?::bigint[], ?::text[], ?::text[], ?::text[], ?::text[]))
      UPDATE sessions s SET head = new.head, notes = new.notes
      FROM unnest(?::bigint[], ?::bigint[], ?::text[]) new (session_key, head, notes)
      WHERE s.session_key = new.session_key""";

  /** Hears of each log that has grown, after the commit. */
  @FunctionalInterface
  interface HeadListener {
    void onHead(long key, long head);
  }

  private record Row(long key, StoredEvent event) {}

  private final HeadListener listener;
  private final Map<Long, Tail> ends = new HashMap<>();
  private final Set<Long> changed = new TreeSet<>();
  private final List<Row> rows = new ArrayList<>();

  LockedBatch(HeadListener listener) {
    this.listener = listener;
  }

  @Override
  public void begin(Sql sql, List<Log> logs) throws SQLException {
    ends.clear();
    changed.clear();
    rows.clear();
    if (logs.isEmpty()) {
      return;
    }
    try (ResultSet row = sql.statement(LOCK, numbers(logs, Log::key)).executeQuery()) {
      while (row.next()) {
        if (!row.getBoolean("erased")) {
          ends.put(
              row.getLong(1), new Tail(row.getLong("head"), List.of(), row.getString("notes")));
        }
      }
    }
  }

  /** Where a locked log ends, with what this batch has added. */
  Tail endOf(Log log) {
    return endOf(log.key());
  }

  private Tail endOf(long key) {
    return ends.getOrDefault(key, Tail.DELETED);
  }

  void add(Log log, Addition addition) {
    Tail end = endOf(log);
    if (!addition.events().isEmpty() || !addition.notes().equals(end.notes())) {
      addition.events().forEach(event -> rows.add(new Row(log.key(), event)));
      ends.put(
          log.key(), new Tail(end.head() + addition.events().size(), List.of(), addition.notes()));
      changed.add(log.key());
    }
  }

  @Override
  public void beforeCommit(Sql sql) throws SQLException {
    if (!changed.isEmpty()) {
      sql.update(
          WRITE,
          numbers(rows, Row::key),
          numbers(rows, row -> row.event().seq()),
          numbers(rows, row -> row.event().at()),
          texts(rows, row -> row.event().player()),
          texts(rows, row -> row.event().type()),
          texts(rows, row -> row.event().data()),
          texts(rows, row -> row.event().secrets()),
          numbers(changed, key -> key),
          numbers(changed, key -> endOf(key).head()),
          texts(changed, key -> endOf(key).notes()));
    }
  }

  @Override
  public void afterCommit() {
    changed.forEach(key -> listener.onHead(key, endOf(key).head()));
    rows.clear();
  }

  static Tail readTail(Sql sql, Log log, long seq) throws SQLException {
    Tail tail = Tail.DELETED;
    List<StoredEvent> events = new ArrayList<>();
    try (ResultSet row =
        sql.statement(TAIL, seq, seq + EVENTS_PER_TAIL, log.key()).executeQuery()) {
      while (row.next()) {
        tail = row.isFirst() ? new Tail(row.getLong("head"), events, row.getString("notes")) : tail;
        if (row.getString("type") != null) {
          events.add(Queries.event(row));
        }
      }
    }
    return tail;
  }

  /** As one parameter. */
  static <T> Object numbers(Collection<T> items, ToLongFunction<T> field) {
    return items.stream().mapToLong(field).toArray();
  }

  private static <T> Object texts(Collection<T> items, Function<T, @Nullable String> field) {
    return items.stream().map(field).toArray(String[]::new);
  }
}
