package dev.gridlog.load.speed;

import dev.gridlog.load.generator.ColyseusSeat;
import dev.gridlog.load.generator.Hall;
import dev.gridlog.load.generator.KakuroSeat;
import dev.gridlog.load.generator.Measurement;
import dev.gridlog.load.generator.Room;
import dev.gridlog.load.generator.Seat;
import dev.gridlog.load.rig.ColyseusProcess;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;

/** The work that both servers do, in turns, under the same generator. */
record Duels(Plan plan, Report report) {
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
        return Program.residentBytesOf(ProcessHandle.current().pid());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private record Duel(List<Run> gridlog, List<Run> peer) {
    double own(ToDoubleFunction<Measurement> figure) {
      return Plan.median(gridlog, run -> figure.applyAsDouble(run.play()));
    }

    double peers(ToDoubleFunction<Measurement> figure) {
      return Plan.median(peer, run -> figure.applyAsDouble(run.play()));
    }
  }

  void flatOut() throws IOException {
    report.begin("100 Kakuro rooms of 4, one move in flight each");
    Duel duel = fight(100, 0, false);
    double rate = duel.own(Measurement::movesPerSecond);
    double peerRate = duel.peers(Measurement::movesPerSecond);
    report.beside("Moves a second", rate, peerRate, "≥ 1.5× Colyseus", rate >= 1.5 * peerRate);
    double cpu = duel.own(Measurement::serverMicrosPerMove);
    double peerCpu = duel.peers(Measurement::serverMicrosPerMove);
    report.beside("Server CPU a move, µs", cpu, peerCpu, "< Colyseus", cpu < peerCpu);
    double cores = duel.peers(Measurement::ownCores);
    report.beside(
        "Generator's cores",
        duel.own(Measurement::ownCores),
        cores,
        "< 0.5 at Colyseus's peak",
        cores < 0.5);
    chart(duel, "flat out");
  }

  void fixedRate() throws IOException {
    report.begin("The same rooms at 2,000 moves a second; Colyseus with 50 ms patches");
    Duel duel = fight(100, 2_000, true);
    double p99 = duel.own(it -> it.millisAt(99));
    double peerP99 = duel.peers(it -> it.millisAt(99));
    report.beside(
        "p99, ms", p99, peerP99, "≤ 10, and < Colyseus / 5", p99 <= 10 && p99 < peerP99 / 5);
    report.note("Median, ms", duel.own(it -> it.millisAt(50)), duel.peers(it -> it.millisAt(50)));
    report.note(
        "Server CPU a move, µs",
        duel.own(Measurement::serverMicrosPerMove),
        duel.peers(Measurement::serverMicrosPerMove));
    chart(duel, "2,000 moves a second");
  }

  /** A dropped connection ends the run with an error. */
  void manyConnections() throws IOException {
    report.begin("10,000 connections in 2,500 rooms, a move each every 5 s, `-Xmx512m`");
    Duel duel = fight(2_500, 2_000, true, "-Xmx512m");
    double p99 = duel.own(it -> it.millisAt(99));
    report.beside(
        "p99, ms", p99, duel.peers(it -> it.millisAt(99)), "≤ 25, none dropped", p99 <= 25);
    ToDoubleFunction<Run> kilobytes =
        run -> run.grownBytes() / 1e3 / (plan.count(2_500) * Room.PLAYERS);
    double own = Plan.median(duel.gridlog(), kilobytes);
    double peer = Plan.median(duel.peer(), kilobytes);
    report.beside("Resident memory added, KB a connection", own, peer, "≤ Colyseus", own <= peer);
  }

  private void chart(Duel duel, String work) {
    report.curve("Gridlog, " + work, duel.gridlog().stream().map(Run::play).toList());
    report.curve("Colyseus, " + work, duel.peer().stream().map(Run::play).toList());
  }

  private Duel fight(int rooms, int rate, boolean batched, String... javaOptions)
      throws IOException {
    Duel duel = new Duel(new ArrayList<>(), new ArrayList<>());
    int pace = rate == 0 ? 0 : plan.count(rate);
    while (duel.peer().size() < plan.runs()) {
      duel.gridlog().add(onGridlog(plan, plan.count(rooms), pace, javaOptions));
      duel.peer().add(onColyseus(plan, plan.count(rooms), pace, batched));
    }
    return duel;
  }

  /** A rate of 0 is flat out. */
  static Run onGridlog(Plan plan, int rooms, int rate, String... javaOptions) throws IOException {
    return Plan.once(
        "Gridlog",
        (rig, hall) -> {
          Program server = new GridlogProcess(rig).withJava(javaOptions).started();
          return play(
              plan,
              hall,
              server,
              rooms,
              rate,
              (room, seat) -> new KakuroSeat(room, seat, server.port()));
        });
  }

  static Run onColyseus(Plan plan, int rooms, int rate, boolean batched) throws IOException {
    return Plan.once(
        "Colyseus",
        (rig, hall) -> {
          ColyseusProcess server = new ColyseusProcess(rig, batched);
          return play(
              plan,
              hall,
              server,
              rooms,
              rate,
              (room, seat) -> new ColyseusSeat(room, seat, server));
        });
  }

  private static Run play(
      Plan plan,
      Hall hall,
      Program server,
      int rooms,
      int rate,
      BiFunction<Room, Integer, Seat> newSeat)
      throws IOException {
    long idleBytes = server.residentBytes();
    hall.open(rooms, newSeat);
    hall.playAt(rate);
    Measurement play = hall.measure(plan.warmUp(), plan.time(), server::cpu);
    long bytes = server.residentBytes();
    hall.checkViews();
    return new Run(play, bytes, bytes - idleBytes);
  }
}
