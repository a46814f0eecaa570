package dev.gridlog.store.sqlite;

import dev.gridlog.store.Store;
import dev.gridlog.store.StoreCopy;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.sql.Database;
import dev.gridlog.store.sql.Migrations;
import java.nio.file.Path;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** Copies a store to one SQLite file, while a server goes on writing to it. */
public final class SqliteBackup {
  private SqliteBackup() {}

  /** Of a SQLite store, as it is at one moment. The copy appears whole or not at all. */
  public static void write(Path folder, Path copy) {
    DataSource source = SqliteFile.readOnly(DataFolder.existingDatabase(folder));
    NewFile.write(
        copy,
        part -> {
          try (Handle sql = Jdbi.open(source)) {
            sql.execute("VACUUM INTO ?", part.toString());
          } catch (JdbiException e) {
            Throwable cause = Database.driversOwn(e);
            throw new StoreException("the backup failed: " + cause.getMessage(), cause);
          }
          if (Migrations.versionOf(source, folder.toString()) == SqliteFile.SCHEMA_VERSION) {
            // Closing it files the tail, so that a backup has all its events in one table.
            SqliteStore.inFile(part, () -> {}).close();
          }
        });
  }

  /** Of any other store. Each log is as it was at some moment meanwhile. */
  public static void write(Store store, Path copy) {
    NewFile.write(
        copy,
        part -> {
          try (Store file = SqliteStore.inFile(part, () -> {})) {
            new StoreCopy(store, file).run(log -> {});
          }
        });
  }
}
