package dev.gridlog.store.sql;

import dev.gridlog.store.Log;
import dev.gridlog.store.Snapshots;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A row for each snapshot. */
public record SqlSnapshots(Database database) implements Snapshots {
  private static final int PAGE = 10;

  private static final String SAVE =
      """
      INSERT INTO snapshots SELECT session_key, ?, ?, ?, ? FROM sessions WHERE session_key = ? AND NOT erased
      ON CONFLICT (session_key, seq) DO UPDATE
      SET version = excluded.version, state = excluded.state, receipts = excluded.receipts""";

  @Override
  public CompletableFuture<Void> save(Log log, Snapshot it) {
    return write(log, SAVE, it.seq(), it.version(), it.state(), it.receipts(), log.key());
  }

  @Override
  public CompletableFuture<Optional<Snapshot>> latest(Log log, long seq) {
    return select("seq <= ? ORDER BY seq DESC LIMIT 1", log.key(), seq)
        .thenApply(found -> found.stream().findAny());
  }

  @Override
  public CompletableFuture<List<Snapshot>> between(Log log, long from, long to) {
    return select("seq BETWEEN ? AND ? ORDER BY seq LIMIT " + PAGE, log.key(), from, to);
  }

  @Override
  public CompletableFuture<Void> deleteAll(Log log) {
    return write(log, "DELETE FROM snapshots WHERE session_key = ?", log.key());
  }

  private CompletableFuture<Void> write(Log log, String statement, Object... arguments) {
    return database
        .writer()
        .submit(log.key(), sql -> sql.execute(statement, arguments))
        .thenAccept(rows -> {});
  }

  private CompletableFuture<List<Snapshot>> select(String where, Object... arguments) {
    String query =
        "SELECT seq, version, state, receipts FROM snapshots WHERE session_key = ? AND " + where;
    return database.read(
        sql ->
            sql.select(query, arguments)
                .map(
                    (row, context) ->
                        new Snapshot(
                            row.getLong(1), row.getString(2), row.getBytes(3), row.getBytes(4)))
                .list());
  }
}
