package dev.gridlog.cli;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.gridlog.store.Catalog;
import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;

/** Counts a walk through a store, and shows now and then on standard error how far it has come. */
final class Progress {
  private static final long EVERY_NANOS = SECONDS.toNanos(2);

  private final PrintWriter errors;
  private final String verb;
  private long shownAt = System.nanoTime();
  private long sessions;
  private long events;

  Progress(CommandSpec command, String verb) {
    this.errors = command.commandLine().getErr();
    this.verb = verb;
  }

  void passed(Catalog.Entry log) {
    sessions++;
    events += log.head();
    if (System.nanoTime() - shownAt > EVERY_NANOS) {
      shownAt = System.nanoTime();
      errors.println(this + " so far");
    }
  }

  @Override
  public String toString() {
    return "%s %d session%s with %d event%s"
        .formatted(verb, sessions, sessions == 1 ? "" : "s", events, events == 1 ? "" : "s");
  }
}
