package dev.gridlog.cli;

import dev.gridlog.cli.options.StoreOptions;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "backup",
    description = "Copies the games to one SQLite file. A server may be running.",
    footer =
        "%nTo restore it, put it in an empty data folder as gridlog.db, owned by the server's user.")
final class BackupCommand implements Runnable {
  @Spec CommandSpec spec;
  @Mixin StoreOptions store = new StoreOptions();

  @Parameters(paramLabel = "FILE", description = "The copy, which must not exist yet.")
  Path file;

  @Override
  public void run() {
    store.location().backUpTo(file);
    spec.commandLine().getOut().println("Backed up " + store.location() + " to " + file);
  }
}
