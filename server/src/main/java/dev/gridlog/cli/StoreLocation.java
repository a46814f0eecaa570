package dev.gridlog.cli;

import dev.gridlog.store.EventStore;
import dev.gridlog.store.PostgresAddress;
import dev.gridlog.store.PostgresStore;
import dev.gridlog.store.SqliteBackup;
import dev.gridlog.store.SqliteStore;
import dev.gridlog.store.StoreCopy;
import java.nio.file.Path;

/** Where games are kept. Each method throws a {@link StoreException}. */
sealed interface StoreLocation {
  String PASSWORD_VARIABLE = "GRIDLOG_DB_PASSWORD";

  /** Reads a JDBC URL, or else a folder. */
  static StoreLocation of(String text) {
    return text.matches("(?is)\\s*(jdbc|postgres(ql)?):.*")
        ? Database.at(text)
        : new Folder(Path.of(text));
  }

  /** For writing. It makes the store if need be. */
  EventStore open();

  /** For reading, whether or not a server is running. */
  EventStore inspect();

  void backUpTo(Path file);

  record Folder(Path path) implements StoreLocation {
    @Override
    public EventStore open() {
      return SqliteStore.open(path);
    }

    @Override
    public EventStore inspect() {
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

  record Database(PostgresAddress address) implements StoreLocation {
    static Database at(String url) {
      return new Database(new PostgresAddress(url, System.getenv(PASSWORD_VARIABLE)));
    }

    @Override
    public EventStore open() {
      return PostgresStore.open(address);
    }

    @Override
    public EventStore inspect() {
      return PostgresStore.inspect(address);
    }

    @Override
    public void backUpTo(Path file) {
      try (EventStore store = inspect()) {
        StoreCopy.toFile(store, file);
      }
    }

    @Override
    public String toString() {
      return address.toString();
    }
  }
}
