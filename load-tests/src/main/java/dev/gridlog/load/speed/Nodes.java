package dev.gridlog.load.speed;

import dev.gridlog.load.generator.KakuroSeat;
import dev.gridlog.load.generator.LoadGenerator;
import dev.gridlog.load.generator.Measurement;
import dev.gridlog.load.generator.Room;
import dev.gridlog.load.rig.Database;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Several nodes on one PostgreSQL, against one. Routed rooms are dealt to the nodes by the
 * generator, so that no proxy takes a share of the cores.
 */
record Nodes(Plan plan, Report report) {
  /** The last release with no routing. */
  private static final String RELEASE = "335dfed";

  /** So that a node is as warm among four as alone. */
  private static final int WARM_UP_MOVES_A_NODE = 100_000;

  /**
   * A rate of 0 is flat out. Unless it is routed, each room's players are spread over all nodes.
   */
  record Setup(int nodes, boolean routed, int rooms, int rate, Path jar) {
    Setup(int nodes, boolean routed, int rooms, int rate) {
      this(nodes, routed, rooms, rate, GridlogProcess.builtJar());
    }

    boolean isReleased() {
      return !jar.equals(GridlogProcess.builtJar());
    }

    @Override
    public String toString() {
      return nodes + (routed ? " routed" : " not routed") + (isReleased() ? ", on " + RELEASE : "");
    }
  }

  record Run(Measurement play, double databaseMicrosPerMove, double noticesPerMove) {
    double microsPerMove() {
      return play.serverMicrosPerMove() + databaseMicrosPerMove;
    }

    @Override
    public String toString() {
      return "%s; database %.0f us and %.3f notices a move"
          .formatted(play, databaseMicrosPerMove, noticesPerMove);
    }
  }

  void measure() throws IOException {
    int rooms = plan.count(100);
    Path released =
        Path.of(
            Rig.run(Rig.inRepository("scripts/released-jar").toString(), RELEASE)
                .strip()
                .replaceFirst("(?s).*\\n", ""));
    report.begin("Nodes on PostgreSQL, 100 rooms flat out");
    List<List<Run>> flatOut =
        alternate(
            new Setup(1, true, rooms, 0),
            new Setup(2, true, rooms, 0),
            new Setup(2, false, rooms, 0),
            new Setup(2, false, rooms, 0, released));
    double one = pace(flatOut.get(0));
    report.note("One node: moves a second", one);
    report.atLeast("Two routed nodes, over that", pace(flatOut.get(1)) / one, 0.85);
    reportCpu(flatOut, "Two routed nodes", 1.2);
    report.atLeast(
        "Two nodes with no routing: moves a second", pace(flatOut.get(2)), pace(flatOut.get(3)));

    report.begin("The same at 2,000 moves a second");
    int rate = plan.count(2_000);
    List<List<Run>> paced =
        alternate(new Setup(1, true, rooms, rate), new Setup(4, true, rooms, rate));
    reportCpu(paced, "Four routed nodes", 1.3);
    report.atMost("Their notices a move", Plan.median(paced.get(1), Run::noticesPerMove), 0);
    report.note("One node: p99, ms", p99(paced.get(0)));
    report.note("Four routed nodes: p99, ms", p99(paced.get(1)));

    report.begin("Two nodes with no routing, at 500 moves a second");
    report.atMost(
        "p99 across nodes, ms",
        p99(alternate(new Setup(2, false, rooms, plan.count(500))).get(0)),
        25);
  }

  private static double pace(List<Run> runs) {
    return Plan.median(runs, run -> run.play().movesPerSecond());
  }

  private static double p99(List<Run> runs) {
    return Plan.median(runs, run -> run.play().millisAt(99));
  }

  private void reportCpu(List<List<Run>> oneThenMore, String more, double times) {
    double one = Plan.median(oneThenMore.get(0), Run::microsPerMove);
    report.note("One node: CPU a move with the database's, µs", one);
    report.atMost(
        more + ", over that", Plan.median(oneThenMore.get(1), Run::microsPerMove) / one, times);
  }

  /** The runs of each setup. They take turns, as the machine's speed drifts. */
  private List<List<Run>> alternate(Setup... setups) throws IOException {
    List<List<Run>> runs = new ArrayList<>();
    for (int i = 0; i < plan.runs() * setups.length; i++) {
      if (i < setups.length) {
        runs.add(new ArrayList<>());
      }
      runs.get(i % setups.length).add(once(plan, setups[i % setups.length]));
    }
    return runs;
  }

  static Run once(Plan plan, Setup setup) throws IOException {
    return Plan.once(setup.toString(), (rig, load) -> play(plan, setup, rig, load));
  }

  private static Run play(Plan plan, Setup setup, Rig rig, LoadGenerator load) throws IOException {
    Database database = new Database(rig);
    List<GridlogProcess> nodes = new ArrayList<>();
    while (nodes.size() < setup.nodes()) {
      nodes.add(database.newNode(rig).withJar(setup.jar()).started());
    }
    if (setup.isReleased()) {
      load.withoutBatches();
    }
    Map<Room, Integer> numbers = new HashMap<>();
    List<Room> rooms =
        load.open(
            setup.rooms(),
            (room, seat) -> {
              numbers.putIfAbsent(room, numbers.size());
              int turn = setup.routed() ? numbers.getOrDefault(room, 0) : seat;
              return new KakuroSeat(
                  room, seat, nodes.get(Math.floorMod(turn, nodes.size())).port());
            });
    if (setup.routed() && setup.rate() > 0) {
      load.play(
          rooms, plan.count(WARM_UP_MOVES_A_NODE) * nodes.size() / (rooms.size() * Room.PLAYERS));
    }
    double noticesBefore = notices(nodes);
    load.playAt(setup.rate());
    List<Duration> databaseCpu = new ArrayList<>();
    Measurement play =
        plan.measure(
            load,
            () -> {
              databaseCpu.add(database.cpu());
              return nodes.stream().map(GridlogProcess::cpu).reduce(Duration.ZERO, Duration::plus);
            });
    long moves = play.micros().getTotalCount();
    double movesInAll = play.movesPerSecond() * plan.warmUp().plus(plan.time()).toMillis() / 1e3;
    return new Run(
        play,
        databaseCpu.get(1).minus(databaseCpu.get(0)).toNanos() / 1e3 / moves,
        (notices(nodes) - noticesBefore) / movesInAll);
  }

  private static double notices(List<GridlogProcess> nodes) {
    return nodes.stream().mapToDouble(node -> node.metric("gridlog_notices_sent")).sum();
  }
}
