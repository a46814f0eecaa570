package dev.gridlog.store.sql;

import dev.gridlog.store.Uptime;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A row for each span. */
public record SqlUptime(Database database) implements Uptime {
  private static final String RECORD =
      """
      INSERT INTO uptime VALUES (?, ?) ON CONFLICT (since) DO UPDATE SET until = excluded.until
      WHERE uptime.until < excluded.until""";
  private static final String LATEST =
      "SELECT since, until FROM (SELECT * FROM uptime ORDER BY until DESC LIMIT 100) u ORDER BY since";

  @Override
  public CompletableFuture<List<Span>> record(Span own) {
    return database
        .writer()
        .submit(
            0,
            sql -> {
              sql.execute(RECORD, own.since(), own.until());
              return sql.select(LATEST)
                  .map((row, context) -> new Span(row.getLong(1), row.getLong(2)))
                  .list();
            });
  }
}
