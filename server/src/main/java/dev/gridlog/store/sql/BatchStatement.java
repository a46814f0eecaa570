package dev.gridlog.store.sql;

import java.sql.PreparedStatement;
import java.sql.SQLException;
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
    // Not Jdbi's batch, which looks up how to bind each value: a twentieth of a move's cost.
    try (PreparedStatement batch = sql.getConnection().prepareStatement(statement)) {
      for (@Nullable Object[] row : rows) {
        for (int column = 0; column < row.length; column++) {
          batch.setObject(column + 1, row[column]);
        }
        batch.addBatch();
      }
      return batch.executeBatch();
    } catch (SQLException e) {
      throw new UnableToExecuteStatementException(e, null);
    }
  }
}
