package dev.gridlog.cli.options;

import dev.gridlog.store.sqlite.SqliteStore;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Says where the games are kept. */
public final class StoreOptions {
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
      paramLabel = "URL",
      defaultValue = "${env:GRIDLOG_DB}",
      description =
          "PostgreSQL, in place of --data: postgres://USER:PASSWORD@HOST/DATABASE, or a JDBC URL."
              + " Its password can be in "
              + StoreLocation.PASSWORD_VARIABLE
              + ". Default: DATABASE_URL")
  @Nullable String db;

  /** A flag that is typed wins over the other's variable. */
  public StoreLocation location() {
    CommandLine.ParseResult typed = command.commandLine().getParseResult();
    if (typed.hasMatchedOption("--data") && !typed.hasMatchedOption("--db")) {
      return new StoreLocation(data, null);
    }
    db = Variables.exact(command, "--db");
    String url = db == null || db.isBlank() ? hostsUrl() : db;
    return url == null ? new StoreLocation(data, null) : StoreLocation.ofUrl(url);
  }

  /** Other programs use this variable too, so it counts last, and only if it names PostgreSQL. */
  private @Nullable String hostsUrl() {
    String url = System.getenv("DATABASE_URL");
    return url != null
            && DatabaseUrls.isOfPostgres(url)
            && System.getenv("GRIDLOG_DATA") == null
            && !SqliteStore.existsIn(data)
        ? url
        : null;
  }
}
