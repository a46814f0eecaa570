package dev.gridlog.store;

import com.zaxxer.hikari.HikariDataSource;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.flywaydb.core.api.FlywayException;
import org.postgresql.ds.PGSimpleDataSource;

/** Logs in PostgreSQL, for any number of nodes. */
public final class PostgresStore extends SqlStore implements SharedStore {
  /** That of the newest migration. */
  static final int SCHEMA_VERSION = 1;

  private static final int CONNECTIONS = Readers.THREADS + 1;
  private static final int CONNECTION_PATIENCE_MILLIS = 1_000;
  private static final int ROWS_PER_FETCH = 250;

  /** A node that freezes loses its locks, and no commit returns before it is on disk. */
  private static final String SETTINGS =
      """
      SET idle_in_transaction_session_timeout = '3s';
      SET lock_timeout = '10s';
      SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'""";

  private static final String INSERT_SESSION =
      "INSERT INTO sessions (session_id, watch_id, game, head) VALUES (?, ?, ?, 0) RETURNING session_key";
  private static final String HEADS =
      "SELECT session_key, head FROM sessions WHERE session_key = ANY (?) AND NOT erased";

  private final HikariDataSource pool;
  private final LockedBatch batch;
  private final Notices notices;

  private PostgresStore(HikariDataSource pool, LockedBatch batch, Notices notices) {
    super(new GroupCommit(new Sql(pool), batch), pool);
    this.pool = pool;
    this.batch = batch;
    this.notices = notices;
  }

  /** Makes or migrates the tables if need be, or throws a {@link StoreException}. */
  public static PostgresStore open(PostgresAddress address) {
    if (Migrations.versionOf(address.source(), address.toString(), SCHEMA_VERSION)
        < SCHEMA_VERSION) {
      PGSimpleDataSource patient = address.source();
      patient.setSocketTimeout(0);
      try {
        Migrations.apply(patient, "postgresql");
      } catch (FlywayException e) {
        throw Migrations.cannotOpen(address.toString(), e);
      }
    }
    PostgresStore store = connect(address);
    store.finishErasures();
    return store;
  }

  /** Opens a database that a server has set up, and changes nothing in doing so. */
  public static PostgresStore inspect(PostgresAddress address) {
    if (Migrations.versionOf(address.source(), address.toString(), SCHEMA_VERSION) == 0) {
      throw new StoreException("the database " + address + " has no Gridlog tables");
    }
    return connect(address);
  }

  private static PostgresStore connect(PostgresAddress address) {
    PGSimpleDataSource source = address.source();
    source.setDefaultRowFetchSize(ROWS_PER_FETCH);
    HikariDataSource pool = new HikariDataSource();
    pool.setDataSource(source);
    pool.setMaximumPoolSize(CONNECTIONS);
    pool.setConnectionTimeout(CONNECTION_PATIENCE_MILLIS);
    pool.setValidationTimeout(CONNECTION_PATIENCE_MILLIS / 2);
    pool.setConnectionInitSql(SETTINGS);
    Notices notices = new Notices(address);
    return new PostgresStore(pool, new LockedBatch(notices::tellHead), notices);
  }

  @Override
  public CompletableFuture<Log> create(
      String sessionId, String watchId, String game, List<StoredEvent> events) {
    return writer.submit(
        sql -> {
          Log log =
              new Log(
                  sql.number(INSERT_SESSION, sessionId, watchId, game), sessionId, watchId, game);
          batch.add(log, new Addition(events, ""));
          return log;
        });
  }

  @Override
  public CompletableFuture<Outcome> append(Log log, List<StoredEvent> events) {
    return writer.submit(
        log,
        sql -> {
          Tail end = batch.endOf(log);
          if (end.head() == 0 || end.head() != events.get(0).seq() - 1) {
            return Outcome.CONFLICT;
          }
          batch.add(log, new Addition(events, end.notes()));
          return Outcome.APPENDED;
        });
  }

  @Override
  public CompletableFuture<Void> appendLocked(Log log, long seq, Function<Tail, Addition> author) {
    return writer
        .submit(
            log,
            sql -> {
              Tail end = batch.endOf(log);
              Tail tail = end.head() > seq ? LockedBatch.readTail(sql, log, seq) : end;
              try {
                batch.add(log, author.apply(tail));
                return Optional.<RuntimeException>empty();
              } catch (RuntimeException authors) {
                // Kept until after the commit, so that it fails nobody else's writes.
                return Optional.of(authors);
              }
            })
        .thenAccept(
            failure -> {
              if (failure.isPresent()) {
                throw failure.get();
              }
            });
  }

  @Override
  public CompletableFuture<Tail> tail(Log log, long seq) {
    return readers.submit(sql -> LockedBatch.readTail(sql, log, seq));
  }

  @Override
  public CompletableFuture<Long> read(Log log, Consumer<StoredEvent> reader) {
    return readers.submit(byCursor(sql -> Queries.stream(sql, log, reader)));
  }

  @Override
  public CompletableFuture<List<StoredEvent>> read(Log log, long from, long to) {
    return readers.submit(byCursor(sql -> Queries.page(sql, log, from, to)));
  }

  /** Outside a transaction, the driver fetches a whole result at once. The pool ends this one. */
  private static <T> Sql.Work<T> byCursor(Sql.Work<T> work) {
    return sql -> {
      sql.connection().setAutoCommit(false);
      // It locks nothing, and its reader may be slow.
      sql.update("SET LOCAL idle_in_transaction_session_timeout = '1min'");
      return work.run(sql);
    };
  }

  @Override
  public CompletableFuture<Map<Long, Long>> heads(List<Long> keys) {
    return readers.submit(
        sql ->
            sql
                .rows(
                    row -> Map.entry(row.getLong(1), row.getLong(2)),
                    HEADS,
                    LockedBatch.numbers(keys, key -> key))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  @Override
  public CompletableFuture<Void> delete(Log log) {
    return super.delete(log).thenRun(() -> notices.tellHead(log.key(), 0));
  }

  @Override
  public void gossip(long key, String text) {
    notices.gossip(key, text);
  }

  @Override
  public void listen(Listener listener) {
    notices.listen(listener);
  }

  @Override
  public InstantSource clock() {
    return notices.clock();
  }

  @Override
  public void close() {
    super.close();
    notices.close();
    pool.close();
  }
}
