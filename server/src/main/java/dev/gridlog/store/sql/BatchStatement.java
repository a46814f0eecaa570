package dev.gridlog.store.sql;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;

/** One statement for many rows, as one batch. */
public final class BatchStatement {
  private final String statement;
  private final List<@Nullable Object[]> rows = new ArrayList<>();

  public BatchStatement(String statement) {
    this.statement = statement;
  }

  public void add(@Nullable Object... values) {
    rows.add(values);
  }

  /** Returns how many rows each changed. */
  public int[] write(Handle sql) {
    if (rows.isEmpty()) {
      return new int[0];
    }
    try (PreparedStatement batch = sql.getConnection().prepareStatement(statement)) {
      return execute(batch);
    } catch (SQLException e) {
      throw new UnableToExecuteStatementException(e, null);
    }
  }

  /** For a statement that changes one row at most and returns a boolean. No row gives false. */
  public List<Boolean> writeReturningFlags(Handle sql) {
    try (PreparedStatement batch =
        sql.getConnection().prepareStatement(statement, Statement.RETURN_GENERATED_KEYS)) {
      int[] counts = execute(batch);
      ResultSet returned = batch.getGeneratedKeys();
      List<Boolean> flags = new ArrayList<>(counts.length);
      for (int count : counts) {
        flags.add(count > 0 && returned.next() && returned.getBoolean(1));
      }
      return flags;
    } catch (SQLException e) {
      throw new UnableToExecuteStatementException(e, null);
    }
  }

  /** Not Jdbi's batch, which looks up how to bind each value: a twentieth of a move's cost. */
  private int[] execute(PreparedStatement batch) throws SQLException {
    for (@Nullable Object[] row : rows) {
      for (int column = 0; column < row.length; column++) {
        batch.setObject(column + 1, row[column]);
      }
      batch.addBatch();
    }
    return batch.executeBatch();
  }
}
