package dev.gridlog.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** Opens a SQLite database with the settings that make a commit durable, and migrates it. */
final class SqliteFile {
  private static final int BUSY_TIMEOUT_MILLIS = 5_000;
  private static final int CHECKPOINT_PATIENCE_MILLIS = 100;

  private SqliteFile() {}

  static DataSource open(Path file) {
    if (Files.exists(file) && !Files.isWritable(file)) {
      throw new StoreException("cannot write to the database " + file + ": permission denied");
    }
    SQLiteDataSource source = new FullySyncedSource();
    source.setUrl("jdbc:sqlite:" + file.toUri());
    try {
      syncWhatACrashLeft(source);
      Flyway.configure()
          .dataSource(source)
          .locations("classpath:db/sqlite")
          .failOnMissingLocations(true)
          // By default, Flyway lets a program run on a schema newer than it knows.
          .ignoreMigrationPatterns(new String[0])
          .validateOnMigrate(true)
          .load()
          .migrate();
      return source;
    } catch (FlywayValidateException e) {
      throw new StoreException(
          "the database " + file + " is from a newer Gridlog, or its schema was changed", e);
    } catch (SQLException | FlywayException e) {
      String reason = String.valueOf(e.getMessage()).strip().lines().findFirst().orElse("");
      throw new StoreException("cannot open the database " + file + ": " + reason, e);
    }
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
  static boolean emptyWriteAheadLog(DataSource source) throws SQLException {
    try (Connection connection = source.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute("PRAGMA busy_timeout = " + CHECKPOINT_PATIENCE_MILLIS);
      try (ResultSet row = statement.executeQuery("PRAGMA wal_checkpoint(TRUNCATE)")) {
        return row.next() && row.getInt(1) == 0;
      }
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

  /**
   * A process killed between its write and its sync leaves a commit that can be read, yet would not
   * outlast a power cut. A checkpoint syncs it before anyone is shown it.
   */
  private static void syncWhatACrashLeft(DataSource source) throws SQLException {
    try (Connection connection = source.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute("PRAGMA wal_checkpoint(FULL)");
    }
  }
}
