package dev.gridlog.load.fault;

import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Rig;
import dev.gridlog.load.rig.ServerProcess;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes a server fail again and again under load, and compares its logs with what it promised. */
@Command(name = "crash", description = "Counts moves lost or doubled across faults under load.")
public final class CrashRun implements Callable<Integer> {
  enum Fault {
    KILL,
    SIGTERM,
    FULL_DISK
  }

  private static final String UNAVAILABLE_COMMANDS =
      "gridlog_commands_total{outcome=\"unavailable\"";
  private static final Duration QUIET = Duration.ofSeconds(1);

  @Parameters(
      paramLabel = "FAULT",
      description = "Of ${COMPLETION-CANDIDATES}; several take turns.")
  List<Fault> faults = List.of(Fault.KILL);

  @Option(names = "--rounds")
  int rounds = 100;

  @Option(names = "--rooms")
  int rooms = 10;

  @Option(
      names = "--moves",
      description = "Between faults; up to as many again are added by chance.")
  int moves = 1_000;

  @Option(
      names = "--small-disk",
      paramLabel = "FOLDER",
      description =
          "A file system of under 1 GB to really fill. Without it, prlimit makes every write fail.")
  @Nullable Path smallDisk;

  @Override
  public Integer call() throws Exception {
    try (Rig rig = new Rig()) {
      GridlogProcess server = new GridlogProcess(rig);
      if (smallDisk != null) {
        if (Files.getFileStore(smallDisk).getTotalSpace() > 1L << 30) {
          throw new IllegalArgumentException(smallDisk + " is on a file system of over 1 GB");
        }
        server.with("--data", Files.createTempDirectory(smallDisk, "gridlog-"));
      }
      try (CheckedPlay checked = new CheckedPlay(server.started().port(), rooms, 0)) {
        for (int round = 1; round <= rounds; round++) {
          checked.awaitMoves(moves + ThreadLocalRandom.current().nextInt(moves));
          Fault fault = faults.get(round % faults.size());
          System.err.printf("Round %d of %d: %s%n", round, rounds, fault);
          cause(fault, server, checked);
        }
        checked.stop();
        cause(Fault.KILL, server, checked);
        CheckedPlay.Verdict verdict = checked.audit(server);
        System.out.println(rounds + " rounds: " + verdict);
        return verdict.isClean() ? 0 : 1;
      }
    }
  }

  private void cause(Fault fault, GridlogProcess server, CheckedPlay checked) throws Exception {
    switch (fault) {
      case KILL -> server.kill();
      case SIGTERM -> server.terminate();
      case FULL_DISK -> fillTheDisk(server, checked);
    }
    if (fault != Fault.FULL_DISK) {
      server.start();
    }
  }

  private void fillTheDisk(GridlogProcess server, CheckedPlay checked) throws Exception {
    double refusedBefore = server.metric(UNAVAILABLE_COMMANDS);
    try (Closeable filler = smallDisk == null ? forbidWrites(server) : fill(smallDisk)) {
      // On a real disk, a few moves may still fit after a larger commit has failed.
      int chances = smallDisk == null ? 1 : 10;
      do {
        require(chances-- > 0, "/healthz passes though the disk is full");
        for (int tries = 0; checked.acksComeWithin(QUIET); tries++) {
          require(tries < 100_000, "moves are acknowledged though the disk is full");
        }
      } while (server.get("/healthz").statusCode() != 503);
      require(server.metric(UNAVAILABLE_COMMANDS) > refusedBefore, "no command got unavailable");
    }
    checked.awaitMoves(1);
    require(server.get("/healthz").statusCode() == 200, "/healthz fails though there is room");
  }

  private static Closeable forbidWrites(ServerProcess server) throws IOException {
    Rig.run("prlimit", "--pid=" + server.pid(), "--fsize=0:");
    return () -> Rig.run("prlimit", "--pid=" + server.pid(), "--fsize=unlimited:");
  }

  private static Closeable fill(Path disk) throws IOException {
    Path filler = Files.createTempFile(disk, "filler-", "");
    try (OutputStream out = Files.newOutputStream(filler)) {
      for (byte[] block = new byte[4096]; Files.getFileStore(disk).getUsableSpace() > 0; ) {
        out.write(block);
      }
    } catch (IOException full) {
      // The server took the last block.
    }
    return () -> Files.delete(filler);
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalStateException(otherwise);
    }
  }
}
