package dev.gridlog.cli.options;

import dev.gridlog.store.Log;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.postgres.PostgresAddress;
import dev.gridlog.store.postgres.PostgresStore;
import dev.gridlog.store.sqlite.SqliteBackup;
import dev.gridlog.store.sqlite.SqliteStore;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where games are kept: in PostgreSQL, or else in a folder. */
public record StoreLocation(Path folder, @Nullable PostgresAddress database) {
  static final String PASSWORD_VARIABLE = "GRIDLOG_DB_PASSWORD";

  /** Reads a database URL, or else a folder. */
  public static StoreLocation of(String text) {
    return DatabaseUrls.isOne(text) ? ofUrl(text) : new StoreLocation(Path.of(text), null);
  }

  static StoreLocation ofUrl(String url) {
    return new StoreLocation(Path.of(""), addressOf(url));
  }

  private static PostgresAddress addressOf(String url) {
    return new PostgresAddress(url, System.getenv(PASSWORD_VARIABLE));
  }

  /** For writing. It makes the store if need be. */
  public Store open() {
    return database == null ? SqliteStore.open(folder) : PostgresStore.open(database);
  }

  /** For writing to a store that must be there already. */
  public Store openExisting() {
    inspect().close();
    return open();
  }

  public void erase(Log log) {
    if (database == null && SqliteStore.isInUse(folder)) {
      SqliteStore.markErased(folder, log);
      return;
    }
    try (Store store = open()) {
      StoreException.await(store.events().delete(log, Long.MAX_VALUE));
    }
  }

  /** For a server, which may hear the other nodes through another address of the database. */
  public Store open(@Nullable String listenUrl) {
    return database == null || listenUrl == null || listenUrl.isBlank()
        ? open()
        : PostgresStore.open(database, addressOf(listenUrl));
  }

  /** For reading, whether or not a server is running. */
  public Store inspect() {
    return database == null ? SqliteStore.inspect(folder) : PostgresStore.inspect(database);
  }

  public void backUpTo(Path file) {
    if (database == null) {
      SqliteBackup.write(folder, file);
      return;
    }
    try (Store store = inspect()) {
      SqliteBackup.write(store, file);
    }
  }

  @Override
  public String toString() {
    return String.valueOf(database == null ? folder.toAbsolutePath().normalize() : database);
  }
}
