package dev.gridlog.cli;

import static dev.gridlog.store.StoreException.await;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.archive.upkeep.Rebuilder;
import dev.gridlog.archive.upkeep.Repairer;
import dev.gridlog.archive.upkeep.Verifier;
import dev.gridlog.cli.options.StoreOptions;
import dev.gridlog.codec.DamagedLog;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.cli.ExitStatus;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.Games;
import dev.gridlog.store.Catalog;
import dev.gridlog.store.Log;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.sqlite.NewFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "repair",
    description =
        "Cuts each damaged game back to its good start, after saving what it cuts. Stop the servers first.")
final class RepairCommand implements Callable<Integer> {
  @Spec CommandSpec spec;
  @Mixin StoreOptions where = new StoreOptions();

  @Parameters(
      paramLabel = "GAME",
      arity = "0..1",
      description = GamesCommand.HOW_TO_NAME + " Default: all")
  @Nullable String only;

  @Option(
      names = "--save-to",
      paramLabel = "FOLDER",
      description =
          "Where the events that are cut go. Default: the data folder, or with --db, this one")
  @Nullable Path saveTo;

  private final List<GamePlugin> plugins;
  private int repaired;
  private int left;

  RepairCommand(List<GamePlugin> plugins) {
    this.plugins = plugins;
  }

  @Override
  public Integer call() {
    Games games = new Games(plugins);
    List<Log> damaged = findDamaged(games);
    if (!damaged.isEmpty()) {
      // Closing a store files SQLite's tail, so that no row is hidden behind a missing one.
      where.location().open().close();
      try (Store store = where.location().open()) {
        for (Log log : damaged) {
          try {
            repair(games, store, now(store, log));
          } catch (StoreException | Refusal | DamagedLog e) {
            leave(log, String.valueOf(e.getMessage()));
          }
        }
      }
    }
    spec.commandLine()
        .getOut()
        .println(
            repaired + left == 0
                ? "Nothing is damaged"
                : "Repaired " + repaired + "; left " + left + " damaged");
    return left == 0 ? 0 : ExitStatus.NO_RESULT;
  }

  /** It only reads, since opening to write would upgrade an older database. */
  private List<Log> findDamaged(Games games) {
    List<Log> damaged = new ArrayList<>();
    try (Store store = where.location().inspect()) {
      Consumer<Catalog.Entry> check =
          entry -> {
            if (new Verifier(games, store).find(entry) != null) {
              damaged.add(entry.log());
            }
          };
      if (only == null) {
        store.catalog().forEach(check);
      } else {
        check.accept(GamesCommand.find(store, only));
      }
    }
    return damaged;
  }

  private void repair(Games games, Store store, Catalog.Entry entry) {
    Log log = entry.log();
    Verifier verifier = new Verifier(games, store);
    Repairer repairer = new Repairer(store);
    Verifier.Damage damage = verifier.find(entry);
    // Checksums are checked a page ahead, so a cut may uncover an earlier fault in an older event.
    for (; damage != null && damage.firstBad() > 0; damage = verifier.find(now(store, log))) {
      String obstacle = repairer.obstacleTo(log, damage.firstBad());
      if (obstacle != null) {
        leave(log, damage.message() + "; " + obstacle);
        return;
      }
      Catalog.Entry saved = now(store, log);
      Path file = save(repairer, saved, damage);
      if (!repairer.cutBefore(saved, damage.firstBad())) {
        leave(log, "it is still being played; stop the servers first");
        return;
      }
      say(
          log,
          "%s; kept events 1 to %d, and saved the rest in %s"
              .formatted(damage.message(), damage.firstBad() - 1, file));
    }
    new Rebuilder(games, store).rebuild(log);
    damage = verifier.find(now(store, log));
    if (damage == null) {
      repaired++;
    } else {
      leave(log, damage.message());
    }
  }

  private static Catalog.Entry now(Store store, Log log) {
    return await(store.catalog().find(log.sessionId())).orElseThrow();
  }

  /** Rows as they are stored, with their secrets, so only the file's owner can read it. */
  private Path save(Repairer repairer, Catalog.Entry entry, Verifier.Damage damage) {
    Log log = entry.log();
    Path file =
        requireNonNullElse(saveTo, where.location().folder())
            .resolve(
                "cut-%s-%d-%d.jsonl".formatted(log.game(), log.key(), System.currentTimeMillis()))
            .toAbsolutePath()
            .normalize();
    NewFile.write(
        file,
        part -> {
          try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(part))) {
            out.println(
                Wire.line(new Heading(log.game(), log.watchId(), entry.head(), damage.message())));
            repairer.forEachRow(
                log,
                damage.firstBad(),
                Math.max(entry.head(), Limits.EVENTS),
                row -> out.println(Wire.line(row)));
            if (out.checkError()) {
              throw new IOException("the disk may be full");
            }
          } catch (IOException e) {
            throw new StoreException(
                "cannot write " + file + ", so nothing was cut: " + e.getMessage(), e);
          }
        });
    return file;
  }

  private record Heading(String game, String watch, long head, String damage) {}

  private void leave(Log log, String why) {
    left++;
    say(log, why);
  }

  private void say(Log log, String what) {
    spec.commandLine().getOut().println(VerifyCommand.lineAbout(log, what));
  }
}
