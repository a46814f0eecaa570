package dev.gridlog.load.fault;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Rig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Kills a server under load, and then takes from its files what it had not synced. */
@Command(
    name = "power",
    description = "Counts moves lost or doubled across simulated power cuts, with strace.")
public final class PowerCuts implements Callable<Integer> {
  @Option(names = "--rounds")
  int rounds = 100;

  @Option(names = "--rooms")
  int rooms = 10;

  @Option(names = "--moves", description = "Between cuts, at most.")
  int moves = 1_000;

  @Override
  public Integer call() throws Exception {
    Random random = new Random();
    try (Rig rig = new Rig()) {
      Path trace = rig.newFolder("trace").resolve("calls");
      GridlogProcess server =
          new GridlogProcess(rig)
              .under(TracedDisk.STRACE.toArray(String[]::new))
              .under(trace.toString());
      TracedDisk disk = new TracedDisk(server.data());
      int cutsThatDropped = 0;
      try (CheckedPlay checked = new CheckedPlay(server.started().port(), rooms, 0)) {
        for (int round = 1; round <= rounds; round++) {
          checked.awaitMoves(1 + random.nextInt(moves));
          server.killUnderTracer();
          try (Stream<String> calls = Files.lines(trace, ISO_8859_1)) {
            calls.forEach(disk::readCall);
          }
          // Every other cut tears the writes, as a disk that was part of the way through them
          // would.
          int unsynced = disk.cutThePower(round % 2 == 0 ? random.nextDouble() : 0, random);
          cutsThatDropped += Integer.signum(unsynced);
          System.err.printf("Cut %d of %d: %d writes were not synced%n", round, rounds, unsynced);
          disk = new TracedDisk(server.data());
          server.start();
        }
        checked.stop();
        CheckedPlay.Verdict verdict = checked.audit(server);
        System.out.printf(
            "%d cuts, %d of them amid unsynced writes: %s%n", rounds, cutsThatDropped, verdict);
        System.out.print(server.verify());
        return verdict.isClean() ? 0 : 1;
      }
    }
  }
}
