package dev.gridlog.store.postgres;

import java.sql.SQLException;
import org.jdbi.v3.core.Handle;
import org.postgresql.PGConnection;

/**
 * A pooler such as PgBouncer may give each transaction another connection. Then no setting,
 * prepared statement or {@code LISTEN} lasts beyond one.
 */
final class Pooler {
  private Pooler() {}

  /** A pooler greets its clients with a process id that it has made up. */
  static boolean isBetween(Handle sql) throws SQLException {
    return sql.getConnection().unwrap(PGConnection.class).getBackendPID()
        != sql.select("SELECT pg_backend_pid()").mapTo(int.class).one();
  }
}
