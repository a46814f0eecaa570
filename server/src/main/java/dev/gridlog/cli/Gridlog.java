package dev.gridlog.cli;

import dev.gridlog.game.Game;
import dev.gridlog.kakuro.Kakuro;
import java.io.PrintWriter;
import java.util.List;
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
    subcommands = ServeCommand.class)
public final class Gridlog {
  /** The exit status for bad input or usage. */
  static final int BAD_INPUT = 2;

  private Gridlog() {}

  /** Every game that the server offers. */
  static List<Game> games() {
    return List.of(new Kakuro());
  }

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Gridlog())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(Gridlog::explainUsage);
  }

  private static int explainUsage(ParameterException mistake, String[] args) {
    CommandLine command = mistake.getCommandLine();
    PrintWriter errors = command.getErr();
    errors.println("gridlog: " + mistake.getMessage());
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
