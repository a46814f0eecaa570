package dev.gridlog.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;

/** Tells which schema a database has, and brings it up to date. */
final class Migrations {
  private static final String HISTORY = "flyway_schema_history";

  private Migrations() {}

  /** 0 for an empty database. Throws a {@link StoreException} if it is past {@code newestKnown}. */
  static int versionOf(DataSource source, String name, int newestKnown) {
    int version;
    try (Connection connection = source.getConnection()) {
      version = versionOf(connection);
    } catch (SQLException e) {
      throw cannotOpen(name, e);
    }
    if (version > newestKnown) {
      throw new StoreException(
          "the database %s is from a newer Gridlog: its schema is %d, and this one knows %d"
              .formatted(name, version, newestKnown));
    }
    return version;
  }

  private static int versionOf(Connection connection) throws SQLException {
    try (ResultSet table =
        connection.getMetaData().getTables(null, connection.getSchema(), HISTORY, null)) {
      if (!table.next()) {
        return 0;
      }
    }
    try (Statement query = connection.createStatement();
        ResultSet row =
            query.executeQuery(
                "SELECT max(CAST(version AS INTEGER)) FROM " + HISTORY + " WHERE success")) {
      row.next();
      return row.getInt(1);
    }
  }

  static void apply(DataSource source, String dialect) {
    Flyway.configure()
        .dataSource(source)
        .locations("classpath:db/" + dialect)
        .failOnMissingLocations(true)
        .load()
        .migrate();
  }

  static StoreException cannotOpen(String name, Exception cause) {
    String reason = String.valueOf(cause.getMessage()).strip().lines().findFirst().orElse("");
    return new StoreException("cannot open the database " + name + ": " + reason, cause);
  }
}
