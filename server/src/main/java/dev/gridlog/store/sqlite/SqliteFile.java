package dev.gridlog.store.sqlite;

import dev.gridlog.store.StoreException;
import dev.gridlog.store.sql.Migrations;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** Opens a SQLite database with the settings that make a commit durable, and migrates it. */
final class SqliteFile {
  /** That of the newest migration. */
  static final int SCHEMA_VERSION = 4;

  private static final int BUSY_TIMEOUT_MILLIS = 5_000;
  private static final int PAGES_PER_CHECKPOINT = 4_000;
  private static final int CHECKPOINT_PATIENCE_MILLIS = 100;

  private SqliteFile() {}

  static DataSource open(Path file) {
    if (Files.exists(file) && !Files.isWritable(file)) {
      throw new StoreException("cannot write to the database " + file + ": permission denied");
    }
    int version = Files.exists(file) ? versionOf(file) : 0;
    SQLiteDataSource source = new FullySyncedSource();
    source.setUrl(urlOf(file));
    try (Handle sql = Jdbi.open(source)) {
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

  static DataSource readOnly(Path file) {
    SQLiteConfig config = new SQLiteConfig();
    config.setReadOnly(true);
    config.setBusyTimeout(BUSY_TIMEOUT_MILLIS);
    SQLiteDataSource source = new SQLiteDataSource(config);
    source.setUrl(urlOf(file));
    return source;
  }

  /** Refuses a database from a newer Gridlog, without a write to it. */
  static int versionOf(Path file) {
    return Migrations.versionOf(readOnly(file), file.toString(), SCHEMA_VERSION);
  }

  private static String urlOf(Path file) {
    return "jdbc:sqlite:" + file.toUri();
  }

  /** On macOS, a plain fsync stops at the drive's cache. The driver's own switch has no effect. */
  private static final class FullySyncedSource extends SQLiteDataSource {
    FullySyncedSource() {
      super(settings());
    }

    @Override
    public Connection getConnection() throws SQLException {
      Connection connection = super.getConnection();
      try (Statement statement = connection.createStatement()) {
        statement.execute("PRAGMA fullfsync = ON");
        // A checkpoint copies each page once, however often it was written since the last.
        statement.execute("PRAGMA wal_autocheckpoint = " + PAGES_PER_CHECKPOINT);
        // A deleted game is overwritten, not left in free pages.
        statement.execute("PRAGMA secure_delete = ON");
      } catch (SQLException e) {
        connection.close();
        throw e;
      }
      return connection;
    }
  }

  /**
   * Rids the write-ahead log of old copies of deleted rows, and says whether it could. Moves wait
   * meanwhile, so it gives up soon if a reader is in the way; later writes then overwrite the
   * copies.
   */
  static boolean emptyWriteAheadLog(DataSource source) {
    try (Handle sql = Jdbi.open(source)) {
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
    config.enforceForeignKeys(true);
    // Otherwise the driver runs a query after every insert.
    config.setGetGeneratedKeys(false);
    return config;
  }
}
