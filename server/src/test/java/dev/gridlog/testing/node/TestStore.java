package dev.gridlog.testing.node;

import dev.gridlog.store.Store;
import dev.gridlog.store.sqlite.SqliteStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The migrations take longer than most tests, so only a JVM's first store runs them. */
public final class TestStore {
  private static byte[] migrated;

  private TestStore() {}

  /** A database that is already in the folder is opened as it is. */
  public static synchronized Store openIn(Path folder) {
    Path database = folder.resolve("gridlog.db");
    if (!Files.exists(database)) {
      try {
        if (migrated == null) {
          SqliteStore.open(folder).close();
          migrated = Files.readAllBytes(database);
        }
        Files.createDirectories(folder);
        Files.write(database, migrated);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return SqliteStore.open(folder);
  }
}
