package dev.gridlog.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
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
      } catch (SQLException e) {
        connection.close();
        throw e;
      }
      return connection;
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
