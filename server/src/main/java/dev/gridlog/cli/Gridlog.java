package dev.gridlog.cli;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.cli.options.DatabaseUrls;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.cli.ExitStatus;
import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.StoreException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.ServiceLoader;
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
    versionProvider = Gridlog.Version.class)
public final class Gridlog {

  private Gridlog() {}

  public static void main(String[] args) {
    // Scaling a picture must not look for a display.
    System.setProperty("java.awt.headless", "true");
    // JSON is UTF-8 whatever the locale, and System.out would hide a closed pipe.
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    try {
      System.exit(commandLine().setOut(out).execute(args));
    } catch (Refusal ofAPlugin) {
      System.err.println("gridlog: " + ofAPlugin.getMessage());
      System.exit(ExitStatus.BAD_INPUT);
    }
  }

  static CommandLine commandLine() {
    return commandLine(
        ServiceLoader.load(GamePlugin.class).stream().map(ServiceLoader.Provider::get).toList());
  }

  /** Throws a {@link Refusal} if a plug-in brings a command or a flag whose name is taken. */
  static CommandLine commandLine(List<GamePlugin> plugins) {
    try {
      return withCommandsOf(plugins);
    } catch (CommandLine.DuplicateNameException clash) {
      throw new Refusal(
          BAD_REQUEST,
          "a game on the class path has a command or a flag whose name is taken: "
              + clash.getMessage());
    }
  }

  private static CommandLine withCommandsOf(List<GamePlugin> plugins) {
    CommandLine serve = new CommandLine(new ServeCommand(plugins));
    plugins.forEach(
        plugin ->
            plugin
                .serveOptions()
                .forEach(mixin -> serve.addMixin(mixin.getClass().getName(), mixin)));
    CommandLine program = new CommandLine(new Gridlog()).addSubcommand(serve);
    plugins.forEach(plugin -> plugin.commands().forEach(program::addSubcommand));
    return program
        .addSubcommand(new ReplayCommand(plugins))
        .addSubcommand(new VerifyCommand(plugins))
        .addSubcommand(new RebuildCommand(plugins))
        .addSubcommand(new RepairCommand(plugins))
        .addSubcommand(new GamesCommand())
        .addSubcommand(new HealthCommand())
        .addSubcommand(new BackupCommand())
        .addSubcommand(new CopyCommand())
        .addSubcommand(new TrialRunCommand(plugins))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setExecutionStrategy(Gridlog::run)
        .setParameterExceptionHandler(Gridlog::explainUsage)
        .setExecutionExceptionHandler(Gridlog::explainRefusal);
  }

  private static int run(CommandLine.ParseResult parsed) {
    parsed.asCommandLineList().forEach(DatabaseUrls::refuseMisplaced);
    return new CommandLine.RunLast().execute(parsed);
  }

  /** Prints one line. It may quote an argument, and with it a password or an escape code. */
  static void complain(CommandLine command, Exception problem) {
    command
        .getErr()
        .println(Quote.harmless(DatabaseUrls.withoutPasswords("gridlog: " + problem.getMessage())));
  }

  private static int explainRefusal(
      Exception thrown, CommandLine command, CommandLine.ParseResult parsed) throws Exception {
    if (!(thrown instanceof Refusal || thrown instanceof StoreException)) {
      throw thrown;
    }
    complain(command, thrown);
    return ExitStatus.BAD_INPUT;
  }

  private static int explainUsage(ParameterException mistake, String[] args) {
    CommandLine command = mistake.getCommandLine();
    complain(command, mistake);
    command.getErr().println("See: " + command.getCommandSpec().qualifiedName() + " --help");
    return ExitStatus.BAD_INPUT;
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Gridlog " + Gridlog.class.getPackage().getImplementationVersion()};
    }
  }
}
