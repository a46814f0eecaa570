package dev.gridlog.cli.options;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** Reads the flags that may hold a password. Picocli would turn a variable's $$ into $. */
public final class Variables {
  private Variables() {}

  /** The flag's value if it was typed, and otherwise that of its variable. */
  public static @Nullable String exact(CommandSpec command, String flag) {
    String variable = "GRIDLOG_" + flag.substring(2).toUpperCase(Locale.ROOT).replace('-', '_');
    return command.commandLine().getParseResult().matchedOptionValue(flag, System.getenv(variable));
  }
}
