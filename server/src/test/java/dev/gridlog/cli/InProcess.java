package dev.gridlog.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** Runs a command in the test's own JVM, which saves the second that starting the jar takes. */
final class InProcess {
  private InProcess() {}

  /** Returns all that it printed, but not what it logged. A path must be absolute. */
  static String gridlog(int status, Object... arguments) {
    StringWriter printed = new StringWriter();
    PrintWriter both = new PrintWriter(printed, true);
    String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    int ended = Gridlog.commandLine().setOut(both).setErr(both).execute(words);
    assertThat(ended).as(printed::toString).isEqualTo(status);
    return printed.toString();
  }
}
