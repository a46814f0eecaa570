package dev.gridlog.game.cli;

import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.Refusal;
import picocli.CommandLine.Model.CommandSpec;

/** How a command ends, if not with 0. */
public final class ExitStatus {
  /** A puzzle with no solution, or a damaged log. */
  public static final int NO_RESULT = 1;

  /** Bad input or usage. */
  public static final int BAD_INPUT = 2;

  private ExitStatus() {}

  /** Prints one line about an input, and returns {@link #BAD_INPUT}. */
  public static int complain(CommandSpec command, String input, Refusal refusal) {
    command
        .commandLine()
        .getErr()
        .println(Quote.harmless("gridlog: " + input + ": " + refusal.getMessage()));
    return BAD_INPUT;
  }
}
