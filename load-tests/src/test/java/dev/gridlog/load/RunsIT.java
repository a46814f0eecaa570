package dev.gridlog.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A few seconds of each run. Only what is right or wrong counts here, never how fast. */
class RunsIT {
  private static void passes(String commandLine) {
    assertThat(LoadTests.commandLine().execute(commandLine.split(" ", -1))).isZero();
  }

  @Test
  void nothingIsLostToAKillOrASigterm() {
    passes("crash --rounds 2 --rooms 3 --moves 200 kill sigterm");
  }

  @Test
  void playStopsOnAFullDiskAndResumesByItself() {
    Tools.require("prlimit");
    passes("crash --rounds 1 --rooms 3 --moves 100 full_disk");
  }

  @Test
  void everyAckFollowsItsSync() {
    Tools.require("strace");
    passes("fsync --commands 60");
  }

  @Test
  void nothingIsLostWhenANodeOrTheDatabaseDies() {
    Tools.require("haproxy", "psql");
    passes("failover --rounds 1 --rooms 6 --moves 100 --proxy haproxy");
  }

  @Test
  void theGeneratorPlaysOnBothServersAndWritesItsReport(@TempDir Path out) throws IOException {
    Tools.require("node", "npm");
    passes(
        "speed --runs 1 --warm-up 0.2 --time 0.5 --shrink 30 --out="
            + out
            + " flat_out resuming mixed");

    assertThat(Files.readString(out.resolve("table.md")))
        .contains("Moves a second", "caught up", "p99");
    assertThat(Files.readString(out.resolve("latency.svg"))).contains("<polyline", "Colyseus");
  }

  @Test
  void nothingIsLostToAPowerCut() {
    Tools.require("strace");
    passes("power --rounds 2 --rooms 3 --moves 200");
  }
}
