package dev.gridlog.cli;

import dev.gridlog.cli.options.StoreLocation;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoreCopy;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "copy",
    description =
        "Copies every game to another store, with its links and seats. Stop the servers first.",
    footer = "%nThe source is left as it is. A copy that was cut short can be run again.")
final class CopyCommand implements Runnable {
  @Spec CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "FROM",
      description = "A data folder, a backup, or a database URL.")
  String from;

  @Parameters(index = "1", paramLabel = "TO", description = "A data folder or a database URL.")
  String to;

  @Override
  public void run() {
    StoreLocation source = StoreLocation.of(from);
    StoreLocation target = StoreLocation.of(to);
    Progress progress = new Progress(spec, "Copied");
    try (Store reading = source.inspect();
        Store writing = target.open()) {
      new StoreCopy(reading, writing).run(progress::passed);
    }
    spec.commandLine().getOut().println(progress + " from " + source + " to " + target);
  }
}
