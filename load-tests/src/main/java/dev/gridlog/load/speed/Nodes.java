package dev.gridlog.load.speed;

import dev.gridlog.load.generator.Hall;
import dev.gridlog.load.generator.KakuroSeat;
import dev.gridlog.load.generator.Measurement;
import dev.gridlog.load.rig.Database;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Rig;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Several nodes on one PostgreSQL. Each room's players are spread over all of them. */
record Nodes(Plan plan, Report report) {
  private record Run(Measurement play, double databaseMicrosPerMove) {}

  void measure() throws IOException {
    report.begin("Two nodes on PostgreSQL, 100 rooms at 500 moves a second");
    List<Run> paced = plan.repeat("Two nodes", (rig, hall) -> play(rig, hall, 2, plan.count(500)));
    report.atMost("p99 across nodes, ms", Plan.median(paced, run -> run.play().millisAt(99)), 25);
    noteCosts(paced);
    for (int nodes : List.of(1, 2)) {
      report.begin((nodes == 1 ? "One node" : "Two nodes") + " on PostgreSQL, 100 rooms flat out");
      List<Run> runs = plan.repeat("Flat out", (rig, hall) -> play(rig, hall, nodes, 0));
      report.note("Moves a second", Plan.median(runs, run -> run.play().movesPerSecond()));
      noteCosts(runs);
    }
  }

  private void noteCosts(List<Run> runs) {
    report.note(
        "The nodes' CPU a move, µs", Plan.median(runs, run -> run.play().serverMicrosPerMove()));
    report.note("The database's CPU a move, µs", Plan.median(runs, Run::databaseMicrosPerMove));
  }

  private Run play(Rig rig, Hall hall, int count, int rate) throws IOException {
    Database database = new Database(rig);
    List<GridlogProcess> nodes = database.startNodes(rig, count);
    hall.open(
        plan.count(100),
        (room, seat) -> new KakuroSeat(room, seat, nodes.get(Math.floorMod(seat, count)).port()));
    hall.playAt(rate);
    List<Duration> databaseCpu = new ArrayList<>();
    Measurement play =
        plan.measure(
            hall,
            () -> {
              databaseCpu.add(database.cpu());
              return nodes.stream().map(GridlogProcess::cpu).reduce(Duration.ZERO, Duration::plus);
            });
    return new Run(
        play,
        databaseCpu.get(1).minus(databaseCpu.get(0)).toNanos()
            / 1e3
            / play.micros().getTotalCount());
  }
}
