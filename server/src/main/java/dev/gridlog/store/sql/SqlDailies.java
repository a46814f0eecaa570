package dev.gridlog.store.sql;

import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.store.Dailies;
import dev.gridlog.store.Summary;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.result.ResultIterable;

/**
 * A row for each puzzle. Results are columns of the summaries.
 *
 * @param hasTable false for a database of an older schema, which is only being copied
 */
public record SqlDailies(Database database, boolean hasTable) implements Dailies {
  private static final String COUNTS =
      """
      SELECT count(*) FILTER (WHERE (aid, merit) < (?, ?)), count(*), count(*) FILTER (WHERE aid = 0)
      FROM summaries WHERE contest = ?""";
  private static final String BEST =
      "SELECT contest, aid, merit FROM summaries WHERE contest = ? ORDER BY aid, merit LIMIT 10";

  @Override
  public CompletableFuture<Optional<Puzzle>> find(String name) {
    return database.read(sql -> select(sql, "name = ?", name).findOne());
  }

  @Override
  public CompletableFuture<Puzzle> keep(Puzzle it) {
    return database
        .writer()
        .submit(
            0,
            sql -> {
              sql.createUpdate("INSERT INTO dailies VALUES (?, ?, ?) ON CONFLICT DO NOTHING")
                  .bind(0, it.name())
                  .bind(1, it.data())
                  .bind(2, it.secrets())
                  .execute();
              return select(sql, "name = ?", it.name()).one();
            });
  }

  @Override
  public CompletableFuture<List<Puzzle>> after(String name) {
    return database.read(
        sql -> hasTable ? select(sql, "name > ? ORDER BY name LIMIT 20", name).list() : List.of());
  }

  private static ResultIterable<Puzzle> select(Handle sql, String where, String name) {
    return sql.select("SELECT name, data, secrets FROM dailies WHERE " + where, name)
        .map((row, context) -> new Puzzle(row.getString(1), row.getString(2), row.getString(3)));
  }

  @Override
  public CompletableFuture<Ranking> rank(Summary.Result it) {
    return database.read(
        sql -> {
          List<Summary.Result> best =
              sql.select(BEST, it.contest()).map((row, context) -> resultAt(row, 1)).list();
          return sql.select(COUNTS, it.aid(), it.merit(), it.contest())
              .map((row, context) -> new Ranking(row.getInt(1), row.getInt(2), row.getInt(3), best))
              .one();
        });
  }

  static Summary.Result resultAt(ResultSet row, int column) throws SQLException {
    return new Summary.Result(
        row.getString(column), row.getInt(column + 1), row.getLong(column + 2));
  }
}
