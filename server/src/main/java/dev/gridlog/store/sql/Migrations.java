package dev.gridlog.store.sql;

import dev.gridlog.store.StoreException;
import java.io.IOException;
import java.net.ConnectException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** Tells which schema a database has, and brings it up to date. */
public final class Migrations {
  private static final String HISTORY = "flyway_schema_history";

  /** PostgreSQL's SQLSTATE for "permission denied". */
  private static final String NO_PRIVILEGE = "42501";

  /** The same for "deadlock detected". */
  private static final String DEADLOCK = "40P01";

  private static final int MOST_TRIES = 10;

  private Migrations() {}

  /** 0 for an empty database. Throws a {@link StoreException} if it is past {@code newestKnown}. */
  public static int versionOf(DataSource source, String name, int newestKnown) {
    int version = versionOf(source, name);
    if (version > newestKnown) {
      throw new StoreException(
          "the database %s is from a newer Gridlog: its schema is %d, and this one knows %d"
              .formatted(name, version, newestKnown));
    }
    return version;
  }

  public static int versionOf(DataSource source, String name) {
    try (Handle sql = Jdbi.open(source)) {
      return versionOf(sql);
    } catch (SQLException | JdbiException e) {
      throw cannotOpen(name, e);
    }
  }

  private static int versionOf(Handle sql) throws SQLException {
    Connection connection = sql.getConnection();
    try (ResultSet table =
        connection.getMetaData().getTables(null, connection.getSchema(), HISTORY, null)) {
      return table.next()
          ? sql.select(
                  "SELECT coalesce(max(CAST(version AS INTEGER)), 0) FROM "
                      + HISTORY
                      + " WHERE success")
              .mapTo(int.class)
              .one()
          : 0;
    }
  }

  /**
   * A migration may lose a deadlock to a running node's moves. It is rolled back, and tried again.
   */
  public static void apply(DataSource source, String name, String dialect) {
    for (int tries = 1; ; tries++) {
      try {
        Flyway.configure()
            .dataSource(source)
            .locations("classpath:db/" + dialect)
            .failOnMissingLocations(true)
            .load()
            .migrate();
        return;
      } catch (FlywayException e) {
        boolean isDeadlock =
            causesOf(e).stream()
                .anyMatch(
                    it -> it instanceof SQLException sql && DEADLOCK.equals(sql.getSQLState()));
        if (!isDeadlock || tries == MOST_TRIES) {
          throw cannotOpen(name, e);
        }
      }
    }
  }

  private static List<Throwable> causesOf(Exception thrown) {
    return Stream.<Throwable>iterate(thrown, Objects::nonNull, Throwable::getCause).toList();
  }

  public static StoreException cannotOpen(String name, Exception cause) {
    List<Throwable> chain = causesOf(cause);
    // Flyway's own message only says which script failed.
    Throwable said =
        chain.stream().filter(SQLException.class::isInstance).findFirst().orElse(cause);
    Throwable root = chain.get(chain.size() - 1);
    String reason = firstLine(said.getMessage());
    if (root instanceof IOException && !(root instanceof ConnectException)) {
      // For an unknown host or a time-out, the driver says only that its attempt failed.
      reason += " (" + firstLine(root.toString()) + ")";
    } else if (said instanceof SQLException sql && NO_PRIVILEGE.equals(sql.getSQLState())) {
      reason += "; its user must own the database, or be able to make and use tables in it";
    }
    return new StoreException("cannot open the database " + name + ": " + reason, cause);
  }

  private static String firstLine(@Nullable String message) {
    return String.valueOf(message).strip().lines().findFirst().orElse("");
  }
}
