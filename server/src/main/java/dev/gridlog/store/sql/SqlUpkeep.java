package dev.gridlog.store.sql;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.store.Log;
import dev.gridlog.store.Upkeep;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.jdbi.v3.core.Handle;

/** The upkeep of either kind of database. */
public final class SqlUpkeep implements Upkeep {
  private static final String TO_SWEEP =
      """
      SELECT session_key, session_id, watch_id, game FROM sessions WHERE erased
      UNION SELECT session_key, session_id, watch_id, game FROM sessions WHERE unfinished_until < ?""";
  private static final String MARK =
      "UPDATE sessions SET erased = TRUE WHERE session_key = ? AND (erased OR unfinished_until < ?)";
  private static final String SET_UNFINISHED =
      """
      UPDATE sessions SET unfinished_until = nullif(?, 0)
      WHERE session_key = ? AND unfinished_until IS NOT NULL AND NOT erased""";

  private final SqlEventStore events;
  private final Database database;
  private final String sizeQuery;
  private final BooleanSupplier diskIsLow;
  private volatile long cap = Long.MAX_VALUE;

  public SqlUpkeep(SqlEventStore events, String sizeQuery, BooleanSupplier diskIsLow) {
    this.events = events;
    this.database = events.database;
    this.sizeQuery = sizeQuery;
    this.diskIsLow = diskIsLow;
  }

  @Override
  public CompletableFuture<Void> requireRoom() {
    if (diskIsLow.getAsBoolean()) {
      return CompletableFuture.failedFuture(new Full("its disk is nearly full"));
    }
    return cap == Long.MAX_VALUE
        ? completedFuture(null)
        : bytesUsed()
            .thenAccept(
                bytes -> {
                  if (bytes >= cap) {
                    throw new Full("it has reached --max-store");
                  }
                });
  }

  @Override
  public void capAt(long bytes) {
    cap = bytes;
  }

  @Override
  public CompletableFuture<Long> bytesUsed() {
    return database.read(sql -> sql.select(sizeQuery).mapTo(long.class).one());
  }

  @Override
  public CompletableFuture<Void> extend(Log log, long until) {
    return change(log, SET_UNFINISHED, until, log.key()).thenAccept(changed -> {});
  }

  @Override
  public CompletableFuture<Boolean> finish(Log log) {
    return change(log, SET_UNFINISHED, 0L, log.key());
  }

  private CompletableFuture<Boolean> change(Log log, String statement, Object... arguments) {
    return database.writer().submit(log.key(), sql -> sql.execute(statement, arguments) > 0);
  }

  @Override
  public CompletableFuture<List<Log>> sweep(long now) {
    return database
        .read(sql -> sql.select(TO_SWEEP, now).map((row, context) -> SqlCatalog.logIn(row)).list())
        .thenCompose(
            logs -> {
              CompletableFuture<Boolean> all = completedFuture(true);
              for (Log log : logs) {
                all =
                    all.thenCompose(done -> change(log, MARK, log.key(), now))
                        .thenCompose(
                            marked ->
                                marked ? events.eraseMarked(log.key()) : completedFuture(false));
              }
              return all.thenApply(done -> logs);
            });
  }

  @Override
  public CompletableFuture<Boolean> cut(Log log, long keep, long head) {
    return events
        .fileAll()
        .thenCompose(
            filed -> database.writer().submit(log.key(), sql -> cut(sql, log.key(), keep, head)));
  }

  private static boolean cut(Handle sql, long key, long keep, long head) {
    if (sql.execute(
            "UPDATE sessions SET head = ? WHERE session_key = ? AND head = ?", keep, key, head)
        == 0) {
      return false;
    }
    sql.execute("DELETE FROM events WHERE session_key = ? AND seq > ?", key, keep);
    sql.execute("DELETE FROM snapshots WHERE session_key = ?", key);
    sql.execute("DELETE FROM summaries WHERE session_key = ?", key);
    return true;
  }
}
