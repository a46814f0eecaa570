package dev.gridlog.store;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A connection with its prepared statements, opened on first use and again after {@link #close}.
 * For one thread at a time.
 */
final class Sql implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Sql.class);

  /** Something to do with the database. */
  @FunctionalInterface
  interface Work<T> {
    T run(Sql sql) throws SQLException;
  }

  /** Reads the row that a result stands at. */
  @FunctionalInterface
  interface Row<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final DataSource source;
  private final Map<String, PreparedStatement> statements = new HashMap<>();
  private @Nullable Connection connection;

  Sql(DataSource source) {
    this.source = source;
  }

  Connection connection() throws SQLException {
    if (connection == null) {
      connection = source.getConnection();
    }
    return connection;
  }

  /** Returns the statement with its parameters set. It is reused, so the caller leaves it open. */
  PreparedStatement statement(String text, @Nullable Object... parameters) throws SQLException {
    PreparedStatement statement = statements.get(text);
    if (statement == null) {
      statement = connection().prepareStatement(text);
      statements.put(text, statement);
    }
    for (int i = 0; i < parameters.length; i++) {
      statement.setObject(i + 1, parameters[i]);
    }
    return statement;
  }

  int update(String text, @Nullable Object... parameters) throws SQLException {
    return statement(text, parameters).executeUpdate();
  }

  <T> List<T> rows(Row<T> reader, String query, @Nullable Object... parameters)
      throws SQLException {
    List<T> rows = new ArrayList<>();
    try (ResultSet row = statement(query, parameters).executeQuery()) {
      while (row.next()) {
        rows.add(reader.read(row));
      }
    }
    return rows;
  }

  /** The one value of a query's one row; 0 for null. */
  long number(String query, @Nullable Object... parameters) throws SQLException {
    return rows(row -> row.getLong(1), query, parameters).get(0);
  }

  /** Gives a borrowed connection back. One that has no pool is kept, with its statements. */
  void release() {
    if (source instanceof HikariDataSource) {
      close();
    }
  }

  /** Rolls back whatever is not committed. */
  @Override
  public void close() {
    statements.clear();
    try (Connection closing = connection) {
      connection = null;
    } catch (SQLException e) {
      LOG.debug("A database connection did not close cleanly: {}", e.getMessage());
    }
  }
}
