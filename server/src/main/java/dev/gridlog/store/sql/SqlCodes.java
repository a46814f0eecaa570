package dev.gridlog.store.sql;

import dev.gridlog.store.Codes;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A row for each code. Those that have run out go whenever one is renewed. */
public record SqlCodes(Database database) implements Codes {
  private static final String RENEW =
      "UPDATE codes SET session_id = :newest, until = :until WHERE session_id IN (<sessions>)";
  private static final String ADD =
      """
      INSERT INTO codes SELECT :fresh, :newest, :until
      WHERE NOT EXISTS (SELECT 1 FROM codes WHERE session_id = :newest) ON CONFLICT DO NOTHING""";

  @Override
  public CompletableFuture<Optional<String>> renew(
      List<String> sessions, String fresh, long now, long until) {
    String newest = sessions.get(sessions.size() - 1);
    return database
        .writer()
        .submit(
            0,
            sql -> {
              sql.execute("DELETE FROM codes WHERE until <= ?", now);
              sql.createUpdate(RENEW)
                  .bind("newest", newest)
                  .bind("until", until)
                  .bindList("sessions", sessions)
                  .execute();
              sql.createUpdate(ADD)
                  .bind("fresh", fresh)
                  .bind("newest", newest)
                  .bind("until", until)
                  .execute();
              return sql.select("SELECT code FROM codes WHERE session_id = ? ORDER BY code", newest)
                  .mapTo(String.class)
                  .findFirst();
            });
  }

  @Override
  public CompletableFuture<Optional<String>> find(String code, long now) {
    return database.read(
        sql ->
            sql.select("SELECT session_id FROM codes WHERE code = ? AND until > ?", code, now)
                .mapTo(String.class)
                .findOne());
  }
}
