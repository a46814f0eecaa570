package dev.gridlog.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Says where the games are kept. */
final class StoreOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--data",
      paramLabel = "FOLDER",
      defaultValue = "${env:GRIDLOG_DATA:-./data}",
      description = "Where the games are kept, in SQLite. Default: ${DEFAULT-VALUE}")
  Path data;

  @Option(
      names = "--db",
      paramLabel = "JDBC_URL",
      defaultValue = "${env:GRIDLOG_DB}",
      description =
          "PostgreSQL, in place of --data. Its password can be in "
              + StoreLocation.PASSWORD_VARIABLE
              + ".")
  @Nullable String db;

  /** A flag that is typed wins over the other's variable. */
  StoreLocation location() {
    CommandLine.ParseResult typed = command.commandLine().getParseResult();
    boolean onlyDataIsTyped = typed.hasMatchedOption("--data") && !typed.hasMatchedOption("--db");
    return db == null || db.isBlank() || onlyDataIsTyped
        ? new StoreLocation(data, null)
        : StoreLocation.ofUrl(db);
  }
}
