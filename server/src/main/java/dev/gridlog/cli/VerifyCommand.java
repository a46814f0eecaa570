package dev.gridlog.cli;

import dev.gridlog.archive.Verifier;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.Quote;
import dev.gridlog.game.cli.ExitStatus;
import dev.gridlog.state.Games;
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
                String damage = verifier.damageIn(entry);
                progress.passed(entry);
                if (damage != null) {
                  damaged++;
                  out.println(
                      Quote.harmless(
                          "%s (watch id %s): %s"
                              .formatted(entry.log(), entry.log().watchId(), damage)));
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
}
