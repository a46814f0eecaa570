package dev.gridlog.store;

import java.nio.file.Path;
import java.sql.SQLException;
import javax.sql.DataSource;

/** Copies a SQLite store as it is at one moment, while a server goes on writing to it. */
public final class SqliteBackup {
  private SqliteBackup() {}

  /** The copy appears whole or not at all. Throws a {@link StoreException}. */
  public static void write(Path folder, Path copy) {
    DataSource source = SqliteFile.readOnly(DataFolder.existingDatabase(folder));
    NewFile.write(
        copy,
        part -> {
          try (Sql sql = new Sql(source)) {
            sql.statement("VACUUM INTO ?", part.toString()).execute();
          } catch (SQLException e) {
            throw new StoreException("the backup failed: " + e.getMessage(), e);
          }
        });
  }
}
