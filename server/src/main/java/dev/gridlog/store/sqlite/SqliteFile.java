package dev.gridlog.store.sqlite;

import dev.gridlog.store.StoreException;
import dev.gridlog.store.sql.CommitSpacing;
import dev.gridlog.store.sql.Database;
import dev.gridlog.store.sql.Migrations;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** Opens a SQLite database with the settings that make a commit durable, and migrates it. */
final class SqliteFile {
  /** That of the newest migration. */
  static final int SCHEMA_VERSION = 11;

  private static final int BUSY_TIMEOUT_MILLIS = 5_000;

  /** On macOS, a plain fsync stops at the drive's cache. The driver's own switch has no effect. */
  private static final String FULL_SYNC = "PRAGMA fullfsync = ON";

  private static final int CHECKPOINT_PATIENCE_MILLIS = 100;

  private SqliteFile() {}

  static DataSource open(Path file) {
    if (Files.exists(file) && !Files.isWritable(file)) {
      throw new StoreException(
          "cannot write to the database %s: permission denied; it must belong to the server's user"
              .formatted(file));
    }
    int version = Files.exists(file) ? versionOf(file) : 0;
    DataSource source = sourceOf(file, settings());
    try (Handle sql = Jdbi.open(source)) {
      sql.execute(FULL_SYNC);
      // A process killed between its write and its sync leaves a commit that can be read, yet would
      // not outlast a power cut. A checkpoint syncs it before anyone is shown it.
      sql.execute("PRAGMA wal_checkpoint(FULL)");
    } catch (JdbiException e) {
      throw Migrations.cannotOpen(file.toString(), e);
    }
    // Flyway takes a good part of a second, even with nothing to do.
    if (version < SCHEMA_VERSION) {
      Migrations.apply(source, file.toString(), "sqlite");
    }
    return source;
  }

  static Database pool(DataSource source, boolean readOnly) {
    return new Database(
        source,
        CommitSpacing.fixed(),
        pool -> {
          pool.setReadOnly(readOnly);
          pool.setConnectionInitSql(FULL_SYNC);
        });
  }

  static DataSource readOnly(Path file) {
    SQLiteConfig config = new SQLiteConfig();
    config.setReadOnly(true);
    config.setBusyTimeout(BUSY_TIMEOUT_MILLIS);
    return sourceOf(file, config);
  }

  static void markErased(Path file, long key) {
    if (versionOf(file) < SCHEMA_VERSION) {
      throw new StoreException("an older Gridlog is serving " + file + "; stop it first");
    }
    try (Handle sql = Jdbi.open(sourceOf(file, settings()))) {
      sql.execute("UPDATE sessions SET erased = TRUE WHERE session_key = ?", key);
    } catch (JdbiException e) {
      throw Migrations.cannotOpen(file.toString(), e);
    }
  }

  /** Refuses a database from a newer Gridlog, without a write to it. */
  static int versionOf(Path file) {
    return Migrations.versionOf(readOnly(file), file.toString(), SCHEMA_VERSION);
  }

  private static DataSource sourceOf(Path file, SQLiteConfig config) {
    NativeLibrary.load();
    SQLiteDataSource source = new SQLiteDataSource(config);
    source.setUrl("jdbc:sqlite:" + file.toUri());
    return source;
  }

  /**
   * Rids the write-ahead log of old copies of deleted rows, and says whether it could. Moves wait
   * meanwhile, so it gives up soon if a reader is in the way; later writes then overwrite the
   * copies.
   */
  static boolean emptyWriteAheadLog(DataSource source) {
    try (Handle sql = Jdbi.open(source)) {
      sql.execute(FULL_SYNC);
      sql.execute("PRAGMA busy_timeout = " + CHECKPOINT_PATIENCE_MILLIS);
      return sql.select("PRAGMA wal_checkpoint(TRUNCATE)").mapTo(int.class).one() == 0;
    }
  }

  private static SQLiteConfig settings() {
    SQLiteConfig config = new SQLiteConfig();
    config.setJournalMode(SQLiteConfig.JournalMode.WAL);
    // In WAL mode, only FULL syncs at every commit.
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.setBusyTimeout(BUSY_TIMEOUT_MILLIS);
    // Moves wait while a checkpoint copies these pages, so they are few.
    config.setPragma(SQLiteConfig.Pragma.WAL_AUTOCHECKPOINT, "400");
    // A deleted game is overwritten, not left in free pages.
    config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
    config.enforceForeignKeys(true);
    // Otherwise the driver runs a query after every insert.
    config.setGetGeneratedKeys(false);
    return config;
  }
}
