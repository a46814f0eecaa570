package dev.gridlog.store.sql;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.OtherNodes;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.store.Summary;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.HandleCallback;
import org.jspecify.annotations.Nullable;

/** Logs as rows. A kind of database adds how it appends. */
public abstract class SqlEventStore implements EventStore {

  private static final int PAGE_EVENTS = 2_000;
  protected static final int PAGE_CHARACTERS = 64 * 1024;

  /** A session's catching up takes one fetch. */
  protected static final int ROWS_PER_FETCH = OtherNodes.TAIL_EVENTS;

  private static final int EVENTS_PER_ERASURE = 1_000;

  private static final String PAGE =
      """
      SELECT seq, at, player, type, data, secrets, head, CASE WHEN coalesce(seq, :from) = :from THEN %s END, %s
      FROM sessions s LEFT JOIN events e ON e.session_key = s.session_key AND seq BETWEEN :from AND :to
      WHERE s.session_key = :key AND NOT erased ORDER BY seq""";

  private static final String SUMMARY =
      """
      INSERT INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (session_key) DO UPDATE
      SET active_at = excluded.active_at, status = excluded.status, locked = excluded.locked, players = excluded.players,
      contest = excluded.contest, aid = excluded.aid, merit = excluded.merit""";

  private static final String ERASE_SOME =
      "DELETE FROM events WHERE session_key = :key AND seq < (SELECT min(seq) FROM events WHERE session_key = :key) + "
          + EVENTS_PER_ERASURE;

  /** An update, so that it holds the row until the commit. */
  private static final String HOLD_ROW =
      "UPDATE sessions SET head = head WHERE session_key = ? AND head = ?";

  private static final String MARK_ERASED =
      "UPDATE sessions SET erased = TRUE WHERE session_key = ? AND head <= ?";

  private record Attempt(Append append, AtomicBoolean accepted) {}

  protected final Database database;
  private final String pageQuery;
  private final GroupCommit.Kind<Attempt> appending = this::appendAll;

  /** {@code notes} is the SQL for a session's notes. */
  protected SqlEventStore(Database database, String notes, boolean hasChecksums) {
    this.database = database;
    this.pageQuery = PAGE.formatted(notes, hasChecksums ? "checksum" : "0");
  }

  /** Stores the events of each append whose log ends as expected, in this order, and says which. */
  protected abstract List<Boolean> write(Handle sql, List<Append> appends);

  /** Has a session's row count all of its events, before its head is compared. */
  protected void updateHead(Handle sql, long key) {}

  @Override
  public CompletableFuture<Log> create(NewLog fresh) {
    String picture = fresh.picture();
    return database
        .writer()
        .submit(
            0,
            sql ->
                picture == null || SqlPictures.claim(sql, picture)
                    ? Optional.of(insert(sql, fresh))
                    : Optional.<Log>empty())
        .thenApply(log -> log.orElseThrow(() -> new StoreException("its picture has been erased")));
  }

  private static Log insert(Handle sql, NewLog fresh) {
    long key =
        sql.select(
                "INSERT INTO sessions (session_id, watch_id, game, head, unfinished_until) VALUES (?, ?, ?, ?, nullif(?, 0)) RETURNING session_key",
                fresh.sessionId(),
                fresh.watchId(),
                fresh.game(),
                fresh.events().size(),
                fresh.unfinishedUntil())
            .mapTo(long.class)
            .one();
    new EventRows().add(key, fresh.events()).write(sql);
    addSummary(new BatchStatement(SUMMARY), key, fresh.summary()).write(sql);
    if (fresh.listed()) {
      sql.execute("INSERT INTO listings VALUES (?)", key);
    }
    if (fresh.picture() != null) {
      SqlPictures.addUse(sql, key, fresh.picture());
    }
    return new Log(key, fresh.sessionId(), fresh.watchId(), fresh.game());
  }

  @Override
  public CompletableFuture<Boolean> append(Append append) {
    return database
        .writer()
        .submit(appending, append.log().key(), new Attempt(append, new AtomicBoolean()))
        .thenApply(it -> it.accepted().get());
  }

  @Override
  public long nanosToNextCommit() {
    return database.writer().nanosToNextCommit();
  }

  private void appendAll(Handle sql, List<Attempt> attempts) {
    List<Append> appends = new ArrayList<>(attempts.size());
    attempts.forEach(attempt -> appends.add(attempt.append()));
    List<Boolean> accepted = write(sql, appends);
    BatchStatement summaries = new BatchStatement(SUMMARY);
    for (int i = 0; i < attempts.size(); i++) {
      if (accepted.get(i)) {
        attempts.get(i).accepted().set(true);
        addSummary(summaries, appends.get(i).log().key(), appends.get(i).summary());
      }
    }
    summaries.write(sql);
  }

  private static BatchStatement addSummary(
      BatchStatement summaries, long key, @Nullable Summary summary) {
    if (summary != null) {
      Summary.Result result = summary.result();
      summaries.add(
          key,
          summary.activeAt(),
          summary.status(),
          summary.locked(),
          summary.players(),
          result == null ? null : result.contest(),
          result == null ? null : result.aid(),
          result == null ? null : result.merit());
    }
    return summaries;
  }

  @Override
  public CompletableFuture<Void> summarise(Log log, long head, Summary summary) {
    return database
        .writer()
        .submit(
            log.key(),
            sql -> {
              boolean isCurrent = updateAtHead(sql, HOLD_ROW, log, head);
              if (isCurrent) {
                addSummary(new BatchStatement(SUMMARY), log.key(), summary).write(sql);
              }
              return isCurrent;
            })
        .thenAccept(stored -> {});
  }

  /** Runs an update that compares a session's head, and says whether it found the row. */
  private boolean updateAtHead(Handle sql, String update, Log log, long head) {
    updateHead(sql, log.key());
    return sql.execute(update, log.key(), head) > 0;
  }

  @Override
  public CompletableFuture<Page> read(Log log, long from, long to) {
    long last = Math.min(to, from + PAGE_EVENTS - 1);
    HandleCallback<Page, RuntimeException> query = sql -> read(sql, log.key(), from, last);
    return needsTransactionToRead(last - from + 1)
        ? database.readTogether(query)
        : database.read(query);
  }

  protected boolean needsTransactionToRead(long events) {
    return true;
  }

  protected Page read(Handle sql, long key, long from, long to) {
    return sql.createQuery(pageQuery)
        .bind("key", key)
        .bind("from", from)
        .bind("to", to)
        .setFetchSize(ROWS_PER_FETCH)
        .scanResultSet((rows, context) -> page(rows.get()));
  }

  private static Page page(ResultSet row) throws SQLException {
    if (!row.next()) {
      return Page.headOnly(0);
    }
    Page page =
        new Page(row.getLong(7), requireNonNullElse(row.getString(8), ""), new ArrayList<>());
    long characters = 0;
    for (boolean more = row.getString(4) != null;
        more;
        more = characters < PAGE_CHARACTERS && row.next()) {
      String data = row.getString(5);
      page.events()
          .add(
              new StoredEvent(
                  row.getLong(1),
                  row.getLong(2),
                  row.getString(3),
                  row.getString(4),
                  data,
                  row.getString(6),
                  row.getLong(9)));
      characters += data.length();
    }
    return page;
  }

  @Override
  public CompletableFuture<Boolean> delete(Log log, long head) {
    return database
        .writer()
        .submit(log.key(), sql -> updateAtHead(sql, MARK_ERASED, log, head))
        .thenCompose(marked -> marked ? eraseMarked(log.key()) : completedFuture(false));
  }

  /** Removes all that is left of a log that has been marked as erased. */
  protected CompletableFuture<Boolean> eraseMarked(long key) {
    return erase(key);
  }

  /** A step to a commit, so that other sessions' moves go in between. */
  private CompletableFuture<Boolean> erase(long key) {
    return database
        .writer()
        .submit(
            key,
            sql -> {
              boolean isEmpty = sql.createUpdate(ERASE_SOME).bind("key", key).execute() == 0;
              if (isEmpty) {
                SqlPictures.removeUse(sql, key);
                sql.execute("DELETE FROM sessions WHERE session_key = ?", key);
              }
              return isEmpty;
            })
        .thenCompose(gone -> gone ? completedFuture(true) : erase(key));
  }

  /** Stores what only a log's writer has so far, so that its rows can be changed. */
  protected CompletableFuture<Void> fileAll() {
    return completedFuture(null);
  }
}
