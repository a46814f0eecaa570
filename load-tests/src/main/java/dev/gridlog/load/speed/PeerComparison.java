package dev.gridlog.load.speed;

import dev.gridlog.load.generator.ColyseusSeat;
import dev.gridlog.load.generator.KakuroSeat;
import dev.gridlog.load.generator.LoadGenerator;
import dev.gridlog.load.generator.Measurement;
import dev.gridlog.load.generator.Room;
import dev.gridlog.load.generator.Seat;
import dev.gridlog.load.rig.ColyseusProcess;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.ServerProcess;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;

/** The work that both servers do, in turns, under the same generator. */
record PeerComparison(Plan plan, Report report) {
  /**
   * One server's run.
   *
   * @param grownBytes what its resident memory grew by, from before the first connection
   */
  record Run(Measurement play, long residentBytes, long grownBytes) {
    @Override
    public String toString() {
      return "%s; server %d MB, generator %d MB"
          .formatted(play, residentBytes >> 20, ownResidentBytes() >> 20);
    }

    private static long ownResidentBytes() {
      try {
        return ServerProcess.residentBytesOf(ProcessHandle.current().pid());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private record BothServers(List<Run> gridlog, List<Run> peer) {
    double own(ToDoubleFunction<Measurement> figure) {
      return Plan.median(gridlog, run -> figure.applyAsDouble(run.play()));
    }

    double peers(ToDoubleFunction<Measurement> figure) {
      return Plan.median(peer, run -> figure.applyAsDouble(run.play()));
    }
  }

  void flatOut() throws IOException {
    report.begin("100 Kakuro rooms of 4, one move in flight each");
    BothServers both = new BothServers(new ArrayList<>(), new ArrayList<>());
    BothServers unbatched = new BothServers(new ArrayList<>(), both.peer());
    while (both.peer().size() < plan.runs()) {
      both.gridlog().add(onGridlog(plan, plan.count(100), 0, true));
      both.peer().add(onColyseus(plan, plan.count(100), 0, false));
      unbatched.gridlog().add(onGridlog(plan, plan.count(100), 0, false));
    }
    reportPace(both, "batched", 1.5, 0.85);
    reportPace(unbatched, "not batched", 1.2, 1);
    double cores = both.peers(Measurement::ownCores);
    report.beside(
        "Generator's cores",
        both.own(Measurement::ownCores),
        cores,
        "< 0.5 at Colyseus's peak",
        cores < 0.5);
    chart(both, "flat out");
  }

  private void reportPace(BothServers both, String how, double timesTheMoves, double timesTheCpu) {
    report.atLeastTimes(
        "Moves a second, " + how,
        both.own(Measurement::movesPerSecond),
        both.peers(Measurement::movesPerSecond),
        timesTheMoves);
    reportCpu(both, "Server CPU a move, " + how + ", µs", timesTheCpu);
  }

  private void reportCpu(BothServers both, String figure, double times) {
    report.atMostTimes(
        figure,
        both.own(Measurement::serverMicrosPerMove),
        both.peers(Measurement::serverMicrosPerMove),
        times);
  }

  void fixedRate() throws IOException {
    report.begin("The same rooms at 2,000 moves a second; Colyseus with 50 ms patches");
    BothServers both = atFixedRate(100);
    double p99 = both.own(it -> it.millisAt(99));
    report.beside("p99, ms", p99, both.peers(it -> it.millisAt(99)), "≤ 5", p99 <= 5);
    report.note("Median, ms", both.own(it -> it.millisAt(50)), both.peers(it -> it.millisAt(50)));
    reportCpu(both, "Server CPU a move, µs", 2);
    chart(both, "2,000 moves a second");
  }

  /** A dropped connection ends the run with an error. */
  void manyConnections() throws IOException {
    report.begin("10,000 connections in 2,500 rooms, a move each every 5 s, `-Xmx512m`");
    BothServers both = atFixedRate(2_500, "-Xmx512m");
    double p99 = both.own(it -> it.millisAt(99));
    report.beside(
        "p99, ms", p99, both.peers(it -> it.millisAt(99)), "≤ 15, none dropped", p99 <= 15);
    ToDoubleFunction<Run> kilobytes =
        run -> run.grownBytes() / 1e3 / (plan.count(2_500) * Room.PLAYERS);
    double own = Plan.median(both.gridlog(), kilobytes);
    double peer = Plan.median(both.peer(), kilobytes);
    report.atMostTimes("Resident memory added, KB a connection", own, peer, 0.9);
  }

  private void chart(BothServers both, String work) {
    report.curve("Gridlog, " + work, both.gridlog().stream().map(Run::play).toList());
    report.curve("Colyseus, " + work, both.peer().stream().map(Run::play).toList());
  }

  /** At 2,000 moves a second, with Colyseus patching by its timer. */
  private BothServers atFixedRate(int rooms, String... javaOptions) throws IOException {
    BothServers both = new BothServers(new ArrayList<>(), new ArrayList<>());
    int pace = plan.count(2_000);
    while (both.peer().size() < plan.runs()) {
      both.gridlog().add(onGridlog(plan, plan.count(rooms), pace, true, javaOptions));
      both.peer().add(onColyseus(plan, plan.count(rooms), pace, true));
    }
    return both;
  }

  /** A rate of 0 is flat out. */
  static Run onGridlog(Plan plan, int rooms, int rate, boolean batches, String... javaOptions)
      throws IOException {
    return Plan.once(
        batches ? "Gridlog" : "Gridlog, not batched",
        (rig, load) -> {
          if (!batches) {
            load.withoutBatches();
          }
          ServerProcess server = new GridlogProcess(rig).withJava(javaOptions).started();
          return play(
              plan,
              load,
              server,
              rooms,
              rate,
              (room, seat) -> new KakuroSeat(room, seat, server.port()));
        });
  }

  static Run onColyseus(Plan plan, int rooms, int rate, boolean batched) throws IOException {
    return Plan.once(
        "Colyseus",
        (rig, load) -> {
          ColyseusProcess server = new ColyseusProcess(rig, batched);
          return play(
              plan,
              load,
              server,
              rooms,
              rate,
              (room, seat) -> new ColyseusSeat(room, seat, server));
        });
  }

  private static Run play(
      Plan plan,
      LoadGenerator load,
      ServerProcess server,
      int rooms,
      int rate,
      BiFunction<Room, Integer, Seat> newSeat)
      throws IOException {
    long idleBytes = server.residentBytes();
    load.open(rooms, newSeat);
    load.playAt(rate);
    Measurement play = load.measure(plan.warmUp(), plan.time(), server::cpu);
    long bytes = server.residentBytes();
    load.checkViews();
    return new Run(play, bytes, bytes - idleBytes);
  }
}
