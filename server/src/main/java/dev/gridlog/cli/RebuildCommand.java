package dev.gridlog.cli;

import dev.gridlog.archive.upkeep.Rebuilder;
import dev.gridlog.cli.options.StoreOptions;
import dev.gridlog.codec.DamagedLog;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.cli.ExitStatus;
import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.state.Games;
import dev.gridlog.store.Store;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "rebuild",
    description =
        "Works out the lobby, each game's age and the snapshots again, from the logs. With SQLite, stop the server first.")
final class RebuildCommand implements Callable<Integer> {
  @Spec CommandSpec spec;
  @Mixin StoreOptions where = new StoreOptions();

  private final List<GamePlugin> plugins;
  private int status;

  RebuildCommand(List<GamePlugin> plugins) {
    this.plugins = plugins;
  }

  @Override
  public Integer call() {
    Progress progress = new Progress(spec, "Rebuilt the summaries of");
    try (Store store = where.location().openExisting()) {
      Rebuilder rebuilder = new Rebuilder(new Games(plugins), store);
      store
          .catalog()
          .forEach(
              entry -> {
                try {
                  rebuilder.rebuild(entry.log());
                  progress.passed(entry);
                } catch (DamagedLog | Refusal e) {
                  spec.commandLine()
                      .getErr()
                      .println(Quote.harmless("gridlog: " + entry.log() + ": " + e.getMessage()));
                  status = ExitStatus.NO_RESULT;
                }
              });
    }
    spec.commandLine().getOut().println(progress);
    return status;
  }
}
