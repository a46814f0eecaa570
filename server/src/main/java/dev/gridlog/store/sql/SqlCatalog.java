package dev.gridlog.store.sql;

import dev.gridlog.store.Catalog;
import dev.gridlog.store.Log;
import dev.gridlog.store.Summary;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import org.jdbi.v3.core.Handle;

/** Reads sessions with their listings and summaries, and no events. */
public final class SqlCatalog implements Catalog {
  private static final String ALL = "sessions LEFT JOIN listings l USING (session_key)";

  private final Database database;
  private final boolean isCurrent;
  private final Function<Handle, LongUnaryOperator> newerHeads;

  /** By id, the lookups that wait for a thread. A room's players often come back together. */
  private final Map<String, CompletableFuture<Optional<Entry>>> waiting = new ConcurrentHashMap<>();

  /**
   * @param isCurrent false for a database of an older schema, which is only being read
   * @param newerHeads is called before a transaction's first query. What it gives is the head, by
   *     key, of a log that has events which its row does not count yet, and otherwise anything less
   */
  public SqlCatalog(
      Database database, boolean isCurrent, Function<Handle, LongUnaryOperator> newerHeads) {
    this.database = database;
    this.isCurrent = isCurrent;
    this.newerHeads = newerHeads;
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // Either outcome reaches the lookup.
  public CompletableFuture<Optional<Entry>> find(String id) {
    CompletableFuture<Optional<Entry>> lookup = new CompletableFuture<>();
    CompletableFuture<Optional<Entry>> earlier = waiting.putIfAbsent(id, lookup);
    if (earlier != null) {
      return earlier;
    }
    database
        .readTogether(
            sql -> {
              // Whoever asks from now on could be given something stale.
              waiting.remove(id, lookup);
              return select(sql, ALL, "(session_id = ? OR watch_id = ?)", id, id);
            })
        .whenComplete(
            (found, failure) -> {
              waiting.remove(id, lookup);
              if (failure == null) {
                lookup.complete(found.stream().findAny());
              } else {
                lookup.completeExceptionally(failure);
              }
            });
    return lookup;
  }

  @Override
  public CompletableFuture<List<Entry>> listed(int most) {
    return database.readTogether(
        sql ->
            select(
                sql,
                "listings l JOIN sessions USING (session_key)",
                "TRUE ORDER BY l.session_key DESC LIMIT ?",
                most));
  }

  @Override
  public CompletableFuture<List<Entry>> after(long key, int most) {
    return database.readTogether(
        sql -> select(sql, ALL, "session_key > ? ORDER BY 1 LIMIT ?", key, most));
  }

  private List<Entry> select(Handle sql, String from, String where, Object... arguments) {
    String query =
        "SELECT session_key, session_id, watch_id, game, head, l.session_key, "
            + (isCurrent
                    ? "active_at, status, locked, players, contest, aid, merit FROM %s LEFT JOIN summaries USING (session_key)"
                    : "NULL FROM %s")
                .formatted(from)
            + (isCurrent ? " WHERE unfinished_until IS NULL AND" : " WHERE")
            + " NOT erased AND "
            + where;
    LongUnaryOperator heads = newerHeads.apply(sql);
    return sql.select(query, arguments).map((row, context) -> entry(row, heads)).list();
  }

  private static Entry entry(ResultSet row, LongUnaryOperator newerHeads) throws SQLException {
    return new Entry(
        logIn(row),
        Math.max(row.getLong(5), newerHeads.applyAsLong(row.getLong(1))),
        row.getObject(6) != null,
        row.getObject(7) == null
            ? null
            : new Summary(
                row.getLong(7),
                row.getString(8),
                row.getBoolean(9),
                row.getString(10),
                row.getObject(11) == null ? null : SqlDailies.resultAt(row, 11)));
  }

  static Log logIn(ResultSet row) throws SQLException {
    return new Log(row.getLong(1), row.getString(2), row.getString(3), row.getString(4));
  }
}
