package dev.gridlog.load.fault;

import dev.gridlog.load.rig.Database;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Proxy;
import dev.gridlog.load.rig.Rig;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Three nodes behind a proxy, stopped and started again in turn, and then their database too. */
@Command(
    name = "failover",
    description = "Counts moves lost or doubled while nodes die under load.")
public final class Failover implements Callable<Integer> {
  private static final int NODES = 3;

  @Option(names = "--rounds")
  int rounds = 12;

  @Option(names = "--rooms")
  int rooms = 10;

  @Option(names = "--rate", description = "About so many moves a second. 0 is flat out.")
  int rate = 500;

  @Option(names = "--moves", description = "Between one fault and the next.")
  int moves = 2_000;

  @Option(names = "--sigterm", description = "Stops nodes as a rolling restart does.")
  boolean sigterm;

  @Option(names = "--from", paramLabel = "JAR", description = "What each node runs at first.")
  @Nullable Path from;

  @Option(names = "--proxy", description = "One of ${COMPLETION-CANDIDATES}.")
  Proxy proxy = Proxy.NGINX;

  @Override
  public Integer call() throws Exception {
    GridlogProcess.archiveClasses();
    try (Rig rig = new Rig()) {
      Database database = new Database(rig);
      List<GridlogProcess> nodes = new ArrayList<>();
      while (nodes.size() < NODES) {
        nodes.add(
            database
                .newNode(rig)
                .withJar(from == null ? GridlogProcess.builtJar() : from)
                .started());
      }
      List<Integer> ports = nodes.stream().map(GridlogProcess::port).toList();
      try (CheckedPlay checked = new CheckedPlay(proxy.start(rig, ports, null), rooms, rate)) {
        checked.awaitMoves(moves);
        checked.takeLongestWait();
        long worstMillis = 0;
        for (int round = 1; round <= rounds; round++) {
          GridlogProcess node = nodes.get(round % NODES);
          if (sigterm) {
            node.terminate();
          } else {
            node.kill();
          }
          checked.awaitMoves(moves);
          node.withJar(GridlogProcess.builtJar()).start();
          checked.awaitMoves(moves);
          long millis = checked.takeLongestWait().toMillis();
          System.err.printf("Round %d of %d: the longest wait was %,d ms%n", round, rounds, millis);
          worstMillis = Math.max(worstMillis, millis);
        }
        System.out.printf(
            "Across %d restarts, no player waited over %,d ms%n", rounds, worstMillis);
        database.crash();
        database.start();
        checked.awaitMoves(moves);
        checked.stop();
        System.out.printf(
            "Across a crash of the database, none waited over %,d ms%n",
            checked.takeLongestWait().toMillis());
        CheckedPlay.Verdict verdict = checked.audit(nodes.get(0));
        System.out.println(verdict);
        return verdict.isClean() ? 0 : 1;
      }
    }
  }
}
