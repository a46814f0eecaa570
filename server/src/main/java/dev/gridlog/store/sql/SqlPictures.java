package dev.gridlog.store.sql;

import dev.gridlog.store.Log;
import dev.gridlog.store.PictureStore;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;

/** A row for each picture, and one for each log that uses one. */
public record SqlPictures(Database database) implements PictureStore {
  private static final String ADD =
      """
      INSERT INTO pictures VALUES (?, ?, ?, ?, ?)
      ON CONFLICT (picture) DO UPDATE SET kept_until = excluded.kept_until""";

  private static final String UNUSED =
      "kept_until <= ? AND NOT EXISTS (SELECT 1 FROM picture_uses u WHERE u.picture = pictures.picture)";

  @Override
  public CompletableFuture<Void> add(Picture picture, long now) {
    Description it = picture.about();
    Object[] row = {it.picture(), it.width(), it.height(), now + UNUSED_MILLIS, picture.jpeg()};
    return database.writer().submit(0, sql -> sql.execute(ADD, row)).thenAccept(rows -> {});
  }

  @Override
  public CompletableFuture<Optional<Description>> describe(String id) {
    return database.read(
        sql ->
            sql.select("SELECT picture, width, height FROM pictures WHERE picture = ?", id)
                .map((row, context) -> descriptionIn(row))
                .findOne());
  }

  @Override
  public CompletableFuture<Optional<Picture>> find(String id) {
    return select("WHERE picture = ?", id);
  }

  @Override
  public CompletableFuture<Optional<Picture>> usedBy(Log log) {
    return select("JOIN picture_uses USING (picture) WHERE session_key = ?", log.key());
  }

  private CompletableFuture<Optional<Picture>> select(String which, Object argument) {
    return database.read(
        sql ->
            sql.select("SELECT picture, width, height, jpeg FROM pictures " + which, argument)
                .map((row, context) -> new Picture(descriptionIn(row), row.getBytes(4)))
                .findOne());
  }

  private static Description descriptionIn(ResultSet row) throws SQLException {
    return new Description(row.getString(1), row.getInt(2), row.getInt(3));
  }

  /** One to a commit, so that moves go in between. */
  @Override
  public CompletableFuture<Void> eraseUnused(long now) {
    return database
        .read(
            sql ->
                sql.select("SELECT picture FROM pictures WHERE " + UNUSED, now)
                    .mapTo(String.class)
                    .list())
        .thenCompose(
            ids -> {
              CompletableFuture<?> erased = CompletableFuture.completedFuture(null);
              for (String id : ids) {
                erased =
                    erased.thenCompose(
                        done -> database.writer().submit(0, sql -> eraseIfUnused(sql, id, now)));
              }
              return erased.thenAccept(done -> {});
            });
  }

  /** Holds a picture for a log that this transaction makes, and says whether it is there. */
  static boolean claim(Handle sql, String id) {
    return sql.execute("UPDATE pictures SET kept_until = 0 WHERE picture = ?", id) > 0;
  }

  static void addUse(Handle sql, long key, String id) {
    sql.execute("INSERT INTO picture_uses VALUES (?, ?)", key, id);
  }

  /** Erases a log's picture too, unless another log or a new upload still wants it. */
  static void removeUse(Handle sql, long key) {
    sql.select("DELETE FROM picture_uses WHERE session_key = ? RETURNING picture", key)
        .mapTo(String.class)
        .findOne()
        .ifPresent(id -> eraseIfUnused(sql, id, 0));
  }

  private static int eraseIfUnused(Handle sql, String id, long now) {
    // This waits for another node's claim to commit, so that the next statement sees its use.
    sql.execute("UPDATE pictures SET kept_until = kept_until WHERE picture = ?", id);
    return sql.execute("DELETE FROM pictures WHERE picture = ? AND " + UNUSED, id, now);
  }
}
