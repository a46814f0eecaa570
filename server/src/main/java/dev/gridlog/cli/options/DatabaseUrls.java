package dev.gridlog.cli.options;

import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Keeps the password of a database URL that is given in the wrong place out of all output. */
public final class DatabaseUrls {
  private static final Pattern POSTGRES = Pattern.compile("(?is)\\s*(jdbc:)?postgres(ql)?:.*");
  private static final Pattern JDBC = Pattern.compile("(?is)\\s*jdbc:.*");

  /** Up to the last {@code @}, as a password may hold anything. */
  private static final Pattern BEFORE_HOST = Pattern.compile("(?s)(://[^:/]*:).*(?=@)");

  private static final Pattern PARAMETER = Pattern.compile("(?i)(password=)[^&'\\s]*");

  private DatabaseUrls() {}

  static boolean isOne(String text) {
    return isOfPostgres(text) || JDBC.matcher(text).matches();
  }

  static boolean isOfPostgres(String text) {
    return POSTGRES.matcher(text).matches();
  }

  public static String withoutPasswords(String message) {
    return PARAMETER.matcher(BEFORE_HOST.matcher(message).replaceAll("$1***")).replaceAll("$1***");
  }

  /** Taken for a file or a host, a URL would be printed, or become the name of a folder. */
  public static void refuseMisplaced(CommandLine command) {
    if (command.getCommandName().equals("copy")) {
      return;
    }
    for (ArgSpec argument : command.getCommandSpec().args()) {
      String name =
          argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
      List<String> given =
          argument.originalStringValues().isEmpty()
              ? List.of(String.valueOf(argument.defaultValue()))
              : argument.originalStringValues();
      if (!name.startsWith("--db")
          && !name.equals("--create-key")
          && given.stream().anyMatch(DatabaseUrls::isOne)) {
        throw new ParameterException(command, name + " takes no database URL; that goes in --db");
      }
    }
  }
}
