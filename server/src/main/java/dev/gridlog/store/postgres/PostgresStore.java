package dev.gridlog.store.postgres;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.store.EventStore.Append;
import dev.gridlog.store.EventStore.End;
import dev.gridlog.store.EventStore.Page;
import dev.gridlog.store.Log;
import dev.gridlog.store.OtherNodes;
import dev.gridlog.store.Snapshots;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.sql.BatchStatement;
import dev.gridlog.store.sql.Database;
import dev.gridlog.store.sql.EventRows;
import dev.gridlog.store.sql.Migrations;
import dev.gridlog.store.sql.SqlCatalog;
import dev.gridlog.store.sql.SqlEventStore;
import dev.gridlog.store.sql.SqlSnapshots;
import dev.gridlog.store.sql.SqlUptime;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.postgresql.ds.PGSimpleDataSource;

/** Logs in PostgreSQL, for any number of nodes. */
public final class PostgresStore extends SqlEventStore implements OtherNodes {
  /** That of the newest migration. */
  static final int SCHEMA_VERSION = 4;

  /** A node that freezes loses its locks, and no commit returns before it is on disk. */
  private static final String SETTINGS =
      """
      SET idle_in_transaction_session_timeout = '3s';
      SET lock_timeout = '10s';
      SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'""";

  private static final String LOCK =
      """
      SELECT session_key, head, notes, waiting_since, waiting_until FROM sessions
      WHERE session_key = ANY (?) AND NOT erased ORDER BY session_key FOR NO KEY UPDATE""";

  private final Notices notices;

  private PostgresStore(PostgresAddress address, Notices notices) {
    super(new Database(address.source(), pool -> pool.setConnectionInitSql(SETTINGS)), "notes");
    this.notices = notices;
  }

  /** Makes or migrates the tables if need be, or throws a {@link StoreException}. */
  public static Store open(PostgresAddress address) {
    if (versionAt(address) < SCHEMA_VERSION) {
      PGSimpleDataSource patient = address.source();
      patient.setSocketTimeout(0);
      Migrations.apply(patient, address.toString(), "postgresql");
    }
    PostgresStore events = new PostgresStore(address, new Notices(address));
    events.finishErasures();
    return events.asStore(SCHEMA_VERSION);
  }

  /** Opens a database that a server has set up, and changes nothing in doing so. */
  public static Store inspect(PostgresAddress address) {
    int version = versionAt(address);
    if (version == 0) {
      throw new StoreException("the database " + address + " has no Gridlog tables");
    }
    return new PostgresStore(address, new Notices(address)).asStore(version);
  }

  private static int versionAt(PostgresAddress address) {
    return Migrations.versionOf(address.source(), address.toString(), SCHEMA_VERSION);
  }

  /** A database that is only being read may have an older schema. */
  private Store asStore(int schema) {
    return new Store(
        this,
        new SqlCatalog(database, schema >= 2, sql -> key -> 0),
        schema >= 4 ? new SqlSnapshots(database) : Snapshots.NONE,
        this,
        new SqlUptime(database),
        database::checkHealth,
        () -> {
          database.close();
          notices.close();
        });
  }

  @Override
  public CompletableFuture<Boolean> append(Append append) {
    return super.append(append)
        .thenApply(
            appended -> {
              if (appended && !append.events().isEmpty()) {
                notices.tellHead(append.log().key(), append.head());
              }
              return appended;
            });
  }

  /** Heads first, as a broken unique index would fail the other sessions' writes too. */
  @Override
  protected List<Boolean> write(Handle sql, List<Append> appends) {
    Map<Long, SessionRow> heads = new TreeMap<>();
    sql.createQuery(LOCK)
        .bindArray(0, Long.class, appends.stream().map(append -> append.log().key()).toList())
        .map(
            (row, context) ->
                Map.entry(
                    row.getLong(1),
                    new SessionRow(
                        new End(row.getLong(2), row.getString(3)), row.getLong(4), row.getLong(5))))
        .forEach(row -> heads.put(row.getKey(), row.getValue()));
    Map<Long, SessionRow> before = Map.copyOf(heads);
    long now = notices.clock().millis();
    List<Boolean> accepted = new ArrayList<>();
    for (Append append : appends) {
      SessionRow head = heads.get(append.log().key());
      accepted.add(head != null && head.accepts(append, now));
      heads.computeIfPresent(append.log().key(), (key, old) -> old.after(append, now));
    }
    BatchStatement rows =
        new BatchStatement(
            "UPDATE sessions SET head = ?, notes = ?, waiting_since = ?, waiting_until = ? WHERE session_key = ?");
    heads.entrySet().removeAll(before.entrySet());
    heads.forEach(
        (key, head) ->
            rows.add(
                head.end().seq(),
                head.end().notes(),
                head.waitingSince(),
                head.waitingUntil(),
                key));
    rows.write(sql);
    EventRows events = new EventRows();
    for (int i = 0; i < appends.size(); i++) {
      if (accepted.get(i)) {
        events.add(appends.get(i).log().key(), appends.get(i).events());
      }
    }
    events.write(sql);
    return accepted;
  }

  @Override
  protected CompletableFuture<?> afterErasing(long key) {
    notices.tellHead(key, 0);
    return completedFuture(null);
  }

  @Override
  public boolean mayExist() {
    return true;
  }

  @Override
  public CompletableFuture<Page> addedAfter(Log log, long seq) {
    return read(log, seq + 1, Long.MAX_VALUE);
  }

  @Override
  public CompletableFuture<Map<Long, Long>> heads(List<Long> keys) {
    return database.read(
        sql ->
            sql.createQuery(
                    "SELECT session_key, head FROM sessions WHERE session_key = ANY (?) AND NOT erased")
                .bindArray(0, Long.class, keys)
                .map((row, context) -> Map.entry(row.getLong(1), row.getLong(2)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  @Override
  public void tellPresence(long key, String report) {
    notices.tellPresence(key, report);
  }

  @Override
  public void listen(Listener listener) {
    notices.listen(listener);
  }

  @Override
  public InstantSource clock(InstantSource own) {
    return notices.clock();
  }
}
