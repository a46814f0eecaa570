package dev.gridlog.store.postgres;

import dev.gridlog.store.EventStore.Append;
import dev.gridlog.store.PictureStore;
import dev.gridlog.store.Snapshots;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.sql.CommitSpacing;
import dev.gridlog.store.sql.Database;
import dev.gridlog.store.sql.Migrations;
import dev.gridlog.store.sql.SqlCatalog;
import dev.gridlog.store.sql.SqlCodes;
import dev.gridlog.store.sql.SqlDailies;
import dev.gridlog.store.sql.SqlEventStore;
import dev.gridlog.store.sql.SqlPictures;
import dev.gridlog.store.sql.SqlSnapshots;
import dev.gridlog.store.sql.SqlUpkeep;
import dev.gridlog.store.sql.SqlUptime;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.postgresql.ds.PGSimpleDataSource;

/** Logs in PostgreSQL, for any number of nodes. */
public final class PostgresStore extends SqlEventStore {
  /** That of the newest migration. */
  static final int SCHEMA_VERSION = 9;

  private static final String SIZE =
      """
      SELECT sum(pg_total_relation_size(oid)) FROM pg_class WHERE relkind = 'r'
      AND relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = to_regclass('sessions'))""";

  /**
   * A node that freezes loses its locks, no commit returns before it is on disk, and an append is
   * planned once. It takes whether they are for one transaction only.
   */
  private static final String SETTINGS =
      """
      SELECT set_config('idle_in_transaction_session_timeout', '3s', %1$b), set_config('lock_timeout', '10s', %1$b),
        set_config('plan_cache_mode', 'force_generic_plan', %1$b),
        CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', %1$b) END""";

  private final PostgresAddress address;
  private final int schema;
  private final Channels channels;
  private final DatabaseClock clock;
  private final NoticeSender sender;

  private PostgresStore(
      PostgresAddress address,
      int schema,
      boolean isPooled,
      Channels channels,
      DatabaseClock clock) {
    super(isPooled ? behindPooler(address) : direct(address), "notes", schema >= 9);
    this.schema = schema;
    this.address = address;
    this.channels = channels;
    this.clock = clock;
    this.sender =
        new NoticeSender(isPooled ? address.unpreparedSource() : address.source(), channels);
  }

  private static Database direct(PostgresAddress address) {
    return new Database(
        address.source(),
        CommitSpacing.forSharedDatabase(),
        pool -> pool.setConnectionInitSql(SETTINGS.formatted(false)));
  }

  private static Database behindPooler(PostgresAddress address) {
    Database database =
        new Database(address.unpreparedSource(), CommitSpacing.forSharedDatabase(), pool -> {});
    String settings = SETTINGS.formatted(true);
    database.writer().beforeEachTransaction(sql -> sql.execute(settings));
    return database;
  }

  private static PostgresStore connect(PostgresAddress address, int schema) {
    try (Handle sql = Jdbi.open(address.unpreparedSource())) {
      DatabaseClock clock = new DatabaseClock();
      clock.setBy(sql);
      return new PostgresStore(
          address, schema, Pooler.isBetween(sql), Channels.forNewNode(sql), clock);
    } catch (SQLException | JdbiException e) {
      throw Migrations.cannotOpen(address.toString(), e);
    }
  }

  /** Makes or migrates the tables if need be, or throws a {@link StoreException}. */
  public static Store open(PostgresAddress address) {
    return open(address, address);
  }

  /** {@code toListen} is the same database, reached with no pooler between. */
  public static Store open(PostgresAddress address, PostgresAddress toListen) {
    if (!toListen.equals(address)) {
      // So that one which cannot be reached stops the start.
      versionAt(toListen);
    }
    if (versionAt(address) < SCHEMA_VERSION) {
      PGSimpleDataSource patient = address.unpreparedSource();
      patient.setSocketTimeout(0);
      Migrations.apply(patient, address.toString(), "postgresql");
    }
    return connect(address, SCHEMA_VERSION).asStore(toListen);
  }

  /** Opens a database that a server has set up, and changes nothing in doing so. */
  public static Store inspect(PostgresAddress address) {
    int version = versionAt(address);
    if (version == 0) {
      throw new StoreException("the database " + address + " has no Gridlog tables");
    }
    return connect(address, version).asStore(address);
  }

  private static int versionAt(PostgresAddress address) {
    return Migrations.versionOf(address.unpreparedSource(), address.toString(), SCHEMA_VERSION);
  }

  /** A database that is only being read may have an older schema. */
  private Store asStore(PostgresAddress toListen) {
    NoticeListener listener = new NoticeListener(toListen, address, channels, clock);
    return new Store(
        this,
        new SqlCatalog(database, schema >= 9, sql -> key -> 0),
        schema >= 4 ? new SqlSnapshots(database) : Snapshots.NONE,
        schema >= 6 ? new SqlPictures(database) : PictureStore.NONE,
        new PostgresNodes(database, this, channels.self(), sender, listener, clock),
        new SqlUptime(database),
        new SqlCodes(database),
        new SqlDailies(database, schema >= 8),
        new SqlUpkeep(this, SIZE, () -> false),
        database::checkHealth,
        () -> {
          listener.close();
          database.close();
          sender.close();
        });
  }

  @Override
  protected List<Boolean> write(Handle sql, List<Append> appends) {
    return Appends.write(sql, appends, clock.millis());
  }

  /** Outside one, the driver fetches a whole result at once, and saves a round trip. */
  @Override
  protected boolean needsTransactionToRead(long events) {
    return events > ROWS_PER_FETCH;
  }

  /** Its followers hear first, while its row still lists them. */
  @Override
  protected CompletableFuture<Boolean> eraseMarked(long key) {
    return database
        .writer()
        .submit(
            key,
            sql -> {
              sql.select("SELECT followers FROM sessions WHERE session_key = ?", key)
                  .map((row, context) -> PostgresNodes.followersIn(row))
                  .findOne()
                  .ifPresent(nodes -> sender.sendWith(sql, nodes, Notice.head(key, 0)));
              return key;
            })
        .thenCompose(super::eraseMarked);
  }
}
