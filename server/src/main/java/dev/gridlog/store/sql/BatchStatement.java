package dev.gridlog.store.sql;

import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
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
    PreparedBatch batch = sql.prepareBatch(statement);
    rows.forEach(batch::add);
    return batch.execute();
  }
}
