package dev.gridlog.cli;

import dev.gridlog.store.Store;
import dev.gridlog.store.postgres.PostgresAddress;
import dev.gridlog.store.postgres.PostgresStore;
import dev.gridlog.store.sqlite.SqliteBackup;
import dev.gridlog.store.sqlite.SqliteStore;
import java.nio.file.Path;

/** Where games are kept. Each method throws a {@link StoreException}. */
sealed interface StoreLocation {
  String PASSWORD_VARIABLE = "GRIDLOG_DB_PASSWORD";

  /** Reads a JDBC URL, or else a folder. */
  static StoreLocation of(String text) {
    return text.matches("(?is)\\s*(jdbc|postgres(ql)?):.*")
        ? Postgres.at(text)
        : new Folder(Path.of(text));
  }

  /** For writing. It makes the store if need be. */
  Store open();

  /** For reading, whether or not a server is running. */
  Store inspect();

  void backUpTo(Path file);

  record Folder(Path path) implements StoreLocation {
    @Override
    public Store open() {
      return SqliteStore.open(path);
    }

    @Override
    public Store inspect() {
      return SqliteStore.inspect(path);
    }

    @Override
    public void backUpTo(Path file) {
      SqliteBackup.write(path, file);
    }

    @Override
    public String toString() {
      return path.toAbsolutePath().normalize().toString();
    }
  }

  record Postgres(PostgresAddress address) implements StoreLocation {
    static Postgres at(String url) {
      return new Postgres(new PostgresAddress(url, System.getenv(PASSWORD_VARIABLE)));
    }

    @Override
    public Store open() {
      return PostgresStore.open(address);
    }

    @Override
    public Store inspect() {
      return PostgresStore.inspect(address);
    }

    @Override
    public void backUpTo(Path file) {
      try (Store store = inspect()) {
        SqliteBackup.write(store, file);
      }
    }

    @Override
    public String toString() {
      return address.toString();
    }
  }
}
