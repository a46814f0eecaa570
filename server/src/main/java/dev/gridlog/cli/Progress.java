package dev.gridlog.cli;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;

/** Shows on standard error, now and then, how far a long walk through a store has come. */
final class Progress {
  private static final long EVERY_NANOS = SECONDS.toNanos(2);

  private final PrintWriter errors;
  private final String verb;
  private long shownAt = System.nanoTime();

  Progress(CommandSpec command, String verb) {
    this.errors = command.commandLine().getErr();
    this.verb = verb;
  }

  void reached(long sessions, long events) {
    if (System.nanoTime() - shownAt > EVERY_NANOS) {
      shownAt = System.nanoTime();
      errors.println(verb + " " + count(sessions, events) + " so far");
    }
  }

  static String count(long sessions, long events) {
    return "%d session%s with %d event%s"
        .formatted(sessions, sessions == 1 ? "" : "s", events, events == 1 ? "" : "s");
  }
}
