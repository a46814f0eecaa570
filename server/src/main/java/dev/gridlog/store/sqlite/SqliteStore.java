package dev.gridlog.store.sqlite;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.gridlog.store.EventStore.Append;
import dev.gridlog.store.Log;
import dev.gridlog.store.OtherNodes;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.store.sql.SqlCatalog;
import dev.gridlog.store.sql.SqlCodes;
import dev.gridlog.store.sql.SqlDailies;
import dev.gridlog.store.sql.SqlEventStore;
import dev.gridlog.store.sql.SqlPictures;
import dev.gridlog.store.sql.SqlSnapshots;
import dev.gridlog.store.sql.SqlUpkeep;
import dev.gridlog.store.sql.SqlUptime;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;

/** Logs in one SQLite file, synced before any write is reported as done. It keeps no notes. */
public final class SqliteStore extends SqlEventStore {
  /** Pages that erased games have freed are used again. */
  private static final String SIZE =
      "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size";

  private final DataSource source;
  private final boolean readOnly;
  private final TailTable tail;

  private SqliteStore(DataSource source, boolean readOnly) {
    super(SqliteFile.pool(source, readOnly), "''", true);
    this.source = source;
    this.readOnly = readOnly;
    this.tail = new TailTable(readOnly);
    database.writer().afterEachTransaction(tail::onTransactionEnd);
  }

  /** Opens the store in a folder, making both if need be, or throws a {@link StoreException}. */
  public static Store open(Path path) {
    DataFolder folder = DataFolder.claim(path);
    try {
      SqliteStore events = new SqliteStore(SqliteFile.open(folder.database()), false);
      events.loadTail();
      Store store = events.asStore(folder::isNearlyFull, folder::close);
      // No other process writes here, so whatever is unfinished has been given up.
      StoreException.await(
          store.upkeep().sweep(Long.MAX_VALUE).exceptionally(nextTime -> List.of()));
      return store;
    } catch (RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  /** For a file that no other process knows of. */
  static Store inFile(Path file, Runnable afterClose) {
    return new SqliteStore(SqliteFile.open(file), false).asStore(() -> false, afterClose);
  }

  /**
   * Opens a folder or a backup only to read. One of an older schema is read from a migrated copy.
   */
  public static Store inspect(Path path) {
    Path file = DataFolder.existingDatabase(path);
    if (SqliteFile.versionOf(file) == SqliteFile.SCHEMA_VERSION) {
      return new SqliteStore(SqliteFile.readOnly(file), true).asStore(() -> false, () -> {});
    }
    WorkFolder work = WorkFolder.temporary();
    try {
      Path copy = work.path().resolve("migrated.db");
      SqliteBackup.write(file, copy);
      return inFile(copy, work::close);
    } catch (RuntimeException e) {
      work.close();
      throw e;
    }
  }

  /** Now, so that a damaged row stops the start, and no reader has to read it all. */
  private void loadTail() {
    try {
      StoreException.await(database.writer().submit(0, tail::draft));
    } catch (StoreException e) {
      database.close();
      throw e.getCause() instanceof StoreException damage ? damage : e;
    }
  }

  private Store asStore(BooleanSupplier diskIsLow, Runnable afterClose) {
    return new Store(
        this,
        new SqlCatalog(database, true, sql -> tail.read(sql)::headOf),
        new SqlSnapshots(database),
        new SqlPictures(database),
        OtherNodes.NONE,
        new SqlUptime(database),
        new SqlCodes(database),
        new SqlDailies(database, true),
        new SqlUpkeep(this, SIZE, diskIsLow),
        database::checkHealth,
        () -> {
          if (!readOnly) {
            // So that a store at rest has all its events in one table. If this fails, none is lost.
            fileAll().exceptionally(failure -> null).join();
          }
          database.close();
          afterClose.run();
        });
  }

  /** Whether a server has the folder, so that no other process can open it to write. */
  public static boolean isInUse(Path folder) {
    return DataFolder.isClaimed(folder);
  }

  /** Hides a log at once, and leaves the erasing to the server that has the folder. */
  public static void markErased(Path folder, Log log) {
    SqliteFile.markErased(DataFolder.existingDatabase(folder), log.key());
  }

  public static boolean existsIn(Path folder) {
    return DataFolder.hasDatabase(folder);
  }

  @Override
  public CompletableFuture<Boolean> append(Append append) {
    long due = append.expected().seq();
    for (StoredEvent event : append.events()) {
      if (event.seq() != ++due) {
        return failedFuture(new StoreException("an append's events must follow each other"));
      }
    }
    return append.events().isEmpty() && append.summary() == null
        ? completedFuture(true)
        : super.append(append);
  }

  @Override
  protected List<Boolean> write(Handle sql, List<Append> appends) {
    return tail.append(sql, appends);
  }

  @Override
  protected void updateHead(Handle sql, long key) {
    tail.file(sql, List.of(key));
  }

  @Override
  protected Page read(Handle sql, long key, long from, long to) {
    Tail.Run run = tail.read(sql).runs().get(key);
    Page filed = super.read(sql, key, from, to);
    if (run == null || filed.head() == 0 || run.head() <= filed.head()) {
      return filed;
    }
    List<StoredEvent> events = new ArrayList<>(filed.events());
    long last = from - 1 + events.size();
    if (last >= filed.head() && last < to) {
      long characters = 0;
      for (StoredEvent event : run.eventsAfter(last, to)) {
        if (characters >= PAGE_CHARACTERS) {
          break;
        }
        events.add(event);
        characters += event.data().length();
      }
    }
    return new Page(run.head(), "", events);
  }

  /** The tail's rows may hold some of it, filed or not, and so may the write-ahead log. */
  @Override
  protected CompletableFuture<Boolean> eraseMarked(long key) {
    return fileAll()
        .thenCompose(done -> super.eraseMarked(key))
        .thenCompose(gone -> database.read(unused -> SqliteFile.emptyWriteAheadLog(source)))
        .thenApply(done -> true);
  }

  /** Empties the tail of all that it holds now. */
  @Override
  protected CompletableFuture<Void> fileAll() {
    return database
        .writer()
        .submit(0, sql -> tail.draft(sql).newestRow())
        .thenCompose(this::fileUpTo);
  }

  /** A step to a commit, so that moves go in between. */
  private CompletableFuture<Void> fileUpTo(long row) {
    return database
        .writer()
        .submit(0, sql -> tail.fileSomeUpTo(sql, row))
        .thenCompose(isDone -> isDone ? completedFuture(null) : fileUpTo(row));
  }
}
