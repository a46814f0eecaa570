package dev.gridlog.cli;

import dev.gridlog.game.GamePlugin;
import dev.gridlog.state.Games;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Has the JVM load the classes that a server uses, so that it can archive them. */
@Command(
    name = "trial-run",
    description = "Plays briefly on a throwaway server, for java -XX:ArchiveClassesAtExit=FILE.")
final class TrialRunCommand implements Callable<Integer> {
  private final List<GamePlugin> plugins;

  TrialRunCommand(List<GamePlugin> plugins) {
    this.plugins = plugins;
  }

  @Override
  public Integer call() throws IOException {
    TrialPlay.run(new Games(plugins), 1);
    return 0;
  }
}
