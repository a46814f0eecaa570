package dev.gridlog.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.util.stream.Stream;

/** The programs that some runs need. */
final class Tools {
  private Tools() {}

  /** Skips the test if one is missing, or under CI fails it. */
  static void require(String... programs) {
    for (String program : programs) {
      boolean found =
          Stream.concat(
                  Stream.of(System.getenv("PATH").split(File.pathSeparator, -1)),
                  Stream.of("/usr/sbin"))
              .anyMatch(folder -> new File(folder, program).canExecute());
      if (!found) {
        String advice = "install " + program + " to run this check";
        assertThat(System.getenv("CI")).as(advice).isNotEqualTo("true");
        System.err.println("Skipped: " + advice);
      }
      assumeTrue(found);
    }
  }
}
