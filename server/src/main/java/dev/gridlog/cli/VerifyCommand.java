package dev.gridlog.cli;

import dev.gridlog.archive.upkeep.Verifier;
import dev.gridlog.cli.options.StoreOptions;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.cli.ExitStatus;
import dev.gridlog.game.text.Quote;
import dev.gridlog.state.Games;
import dev.gridlog.store.Log;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoreException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "verify",
    description = "Folds every stored log and reports damage. A server may be running.")
final class VerifyCommand implements Callable<Integer> {
  @Spec CommandSpec spec;
  @Mixin StoreOptions store = new StoreOptions();

  private long damaged;

  private final List<GamePlugin> plugins;

  VerifyCommand(List<GamePlugin> plugins) {
    this.plugins = plugins;
  }

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    Progress progress = new Progress(spec, "Checked");
    try (Store logs = store.location().inspect()) {
      Verifier verifier = new Verifier(new Games(plugins), logs);
      logs.catalog()
          .forEach(
              entry -> {
                Verifier.Damage damage = verifier.find(entry);
                progress.passed(entry);
                if (damage != null) {
                  damaged++;
                  out.println(lineAbout(entry.log(), damage.message()));
                }
              });
    } catch (StoreException e) {
      if (!e.isCorruption()) {
        throw e;
      }
      out.println(Quote.harmless("The database is damaged: " + e.getMessage()));
      return ExitStatus.NO_RESULT;
    }
    out.println(progress + ": " + (damaged == 0 ? "all sound" : damaged + " damaged"));
    return damaged == 0 ? 0 : ExitStatus.NO_RESULT;
  }

  static String lineAbout(Log log, String what) {
    return Quote.harmless("%s (watch id %s): %s".formatted(log, log.watchId(), what));
  }
}
