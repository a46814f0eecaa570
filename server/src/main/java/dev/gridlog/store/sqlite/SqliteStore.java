package dev.gridlog.store.sqlite;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.store.EventStore.Append;
import dev.gridlog.store.OtherNodes;
import dev.gridlog.store.Store;
import dev.gridlog.store.sql.BatchStatement;
import dev.gridlog.store.sql.SqlCatalog;
import dev.gridlog.store.sql.SqlEventStore;
import dev.gridlog.store.sql.SqlUptime;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;

/** Logs in one SQLite file, synced before any write is reported as done. It keeps no notes. */
public final class SqliteStore extends SqlEventStore {
  private final DataSource source;

  private SqliteStore(DataSource source, boolean readOnly) {
    super(SqliteFile.pool(source, readOnly), "''");
    this.source = source;
  }

  /** Opens the store in a folder, making both if need be, or throws a {@link StoreException}. */
  public static Store open(Path path) {
    DataFolder folder = DataFolder.claim(path);
    try {
      SqliteStore events = new SqliteStore(SqliteFile.open(folder.database()), false);
      events.finishErasures();
      return events.asStore(folder::close);
    } catch (RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  /** For a file that no other process knows of. */
  static Store inFile(Path file, Runnable afterClose) {
    return new SqliteStore(SqliteFile.open(file), false).asStore(afterClose);
  }

  /**
   * Opens a folder or a backup only to read. One of an older schema is read from a migrated copy.
   */
  public static Store inspect(Path path) {
    Path file = DataFolder.existingDatabase(path);
    if (SqliteFile.versionOf(file) == SqliteFile.SCHEMA_VERSION) {
      return new SqliteStore(SqliteFile.readOnly(file), true).asStore(() -> {});
    }
    Path copy =
        Path.of(System.getProperty("java.io.tmpdir"), "gridlog-" + UUID.randomUUID() + ".db");
    SqliteBackup.write(file, copy);
    return inFile(copy, copy.toFile()::delete);
  }

  private Store asStore(Runnable afterClose) {
    return new Store(
        this,
        new SqlCatalog(database, true),
        OtherNodes.NONE,
        new SqlUptime(database),
        database::checkHealth,
        () -> {
          database.close();
          afterClose.run();
        });
  }

  @Override
  public CompletableFuture<Boolean> append(Append append) {
    return append.events().isEmpty() && append.summary() == null
        ? completedFuture(true)
        : super.append(append);
  }

  @Override
  protected List<Boolean> moveHeads(Handle sql, List<Append> appends) {
    BatchStatement heads =
        new BatchStatement(
            "UPDATE sessions SET head = ? WHERE session_key = ? AND head = ? AND NOT erased");
    appends.forEach(
        append -> heads.add(append.head(), append.log().key(), append.expected().seq()));
    return IntStream.of(heads.write(sql)).mapToObj(changed -> changed > 0).toList();
  }

  @Override
  protected CompletableFuture<?> afterErasing(long key) {
    return database.read(unused -> SqliteFile.emptyWriteAheadLog(source));
  }
}
