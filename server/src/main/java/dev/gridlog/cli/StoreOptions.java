package dev.gridlog.cli;

import dev.gridlog.store.EventStore;
import dev.gridlog.store.SqliteBackup;
import dev.gridlog.store.SqliteStore;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Says where the games are kept. */
final class StoreOptions {
  @Option(
      names = "--data",
      paramLabel = "FOLDER",
      defaultValue = "${env:GRIDLOG_DATA:-./data}",
      description = "Where the games are kept. Default: ${DEFAULT-VALUE}")
  Path data;

  /** For a server. It makes the store if need be. */
  EventStore open() {
    return SqliteStore.open(data);
  }

  /** For reading, whether or not a server is running. */
  EventStore inspect() {
    return SqliteStore.inspect(data);
  }

  void backUpTo(Path file) {
    SqliteBackup.write(data, file);
  }

  String describe() {
    return data.toAbsolutePath().normalize().toString();
  }
}
