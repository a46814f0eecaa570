package dev.gridlog.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.game.Quote;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.StoreException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The program. Results go to standard output; logs and errors go to standard error. */
@Command(
    name = "gridlog",
    description = "A multiplayer puzzle server that keeps every move.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Gridlog.Version.class,
    subcommands = {
      ServeCommand.class,
      KakuroCommand.class,
      BoggleCommand.class,
      JigsawCommand.class,
      ReplayCommand.class,
      VerifyCommand.class,
      BackupCommand.class,
      CopyCommand.class
    })
public final class Gridlog {
  /** The exit status for a puzzle with no solution, or a damaged log. */
  static final int NO_RESULT = 1;

  /** The exit status for bad input or usage. */
  static final int BAD_INPUT = 2;

  private Gridlog() {}

  public static void main(String[] args) {
    // JSON is UTF-8 whatever the locale, and System.out would hide a closed pipe.
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    System.exit(commandLine().setOut(out).execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Gridlog())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(Gridlog::explainUsage)
        .setExecutionExceptionHandler(Gridlog::explainRefusal);
  }

  /** Prints one line about an input, and returns the exit status for bad input. */
  static int complain(CommandLine.Model.CommandSpec command, String input, Refusal refusal) {
    command
        .commandLine()
        .getErr()
        .println(Quote.harmless("gridlog: " + input + ": " + refusal.getMessage()));
    return BAD_INPUT;
  }

  private static int explainRefusal(
      Exception thrown, CommandLine command, CommandLine.ParseResult parsed) throws Exception {
    if (!(thrown instanceof Refusal || thrown instanceof StoreException)) {
      throw thrown;
    }
    command.getErr().println(Quote.harmless("gridlog: " + thrown.getMessage()));
    return BAD_INPUT;
  }

  private static int explainUsage(ParameterException mistake, String[] args) {
    CommandLine command = mistake.getCommandLine();
    PrintWriter errors = command.getErr();
    // A URL in the wrong place may hold a password.
    errors.println(
        "gridlog: "
            + String.valueOf(mistake.getMessage()).replaceAll("(?i)(password=)[^&'\\s]*", "$1***"));
    errors.println("See: " + command.getCommandSpec().qualifiedName() + " --help");
    return BAD_INPUT;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Gridlog " + Gridlog.class.getPackage().getImplementationVersion()};
    }
  }
}
