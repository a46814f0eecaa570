package dev.gridlog.load;

import dev.gridlog.load.fault.CrashRun;
import dev.gridlog.load.fault.Failover;
import dev.gridlog.load.fault.LimitsRun;
import dev.gridlog.load.fault.PowerCuts;
import dev.gridlog.load.fault.Soak;
import dev.gridlog.load.fault.SyncTrace;
import dev.gridlog.load.speed.PlayRun;
import dev.gridlog.load.speed.SpeedRun;
import java.io.IOException;
import java.util.Arrays;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Every run and benchmark. Each ends by itself, with status 1 if a check failed. */
@Command(
    name = "load-tests",
    description = "Run it from the repository's root, after ./mvnw package.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    showDefaultValues = true,
    subcommands = {
      CrashRun.class,
      PowerCuts.class,
      SyncTrace.class,
      Soak.class,
      LimitsRun.class,
      Failover.class,
      SpeedRun.class,
      PlayRun.class
    })
public final class LoadTests {
  private LoadTests() {}

  public static void main(String[] args) throws IOException {
    if (args.length > 0 && args[0].equals("jmh")) {
      org.openjdk.jmh.Main.main(Arrays.copyOfRange(args, 1, args.length));
    } else {
      System.exit(commandLine().execute(args));
    }
  }

  static CommandLine commandLine() {
    return new CommandLine(new LoadTests()).setCaseInsensitiveEnumValuesAllowed(true);
  }
}
