package dev.gridlog.load.speed;

import dev.gridlog.load.generator.LoadGenerator;
import dev.gridlog.load.generator.Measurement;
import dev.gridlog.load.generator.Room;
import dev.gridlog.load.generator.Seat;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Rig;
import dev.gridlog.load.rig.ServerProcess;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** Work that is hard by the number of people, or by what the others are doing. */
record ManyClients(Plan plan, Report report) {
  private static final int GENERATORS = 2;

  void spectators() throws IOException {
    report.begin("One room with 1,000 spectators, 20 moves a second");
    List<Measurement> runs =
        plan.repeat(
            "Gridlog",
            (rig, load) -> {
              ServerProcess server = new GridlogProcess(rig).started();
              Room room = load.openKakuro(1, server).get(0);
              load.watch(room, plan.count(1_000));
              load.playAt(20);
              Measurement play = load.measure(plan.warmUp(), plan.time(), server::cpu);
              // The room is full, and the check needs a place in it.
              room.seats().remove(room.seats().size() - 1).disconnect();
              load.pause();
              load.checkViews();
              return play;
            });
    report.atMost("p99 to the last, ms", Plan.median(runs, it -> it.millisAt(99)), 50);
  }

  /** Each room has 200 moves behind it, and half of its players have missed the last ten. */
  void resuming() throws IOException {
    report.begin("5,000 clients resuming after `kill -9`");
    List<Double> runs =
        plan.repeat(
            "Seconds",
            (rig, load) -> {
              ServerProcess server = new GridlogProcess(rig).started();
              List<Room> rooms = load.openKakuro(plan.count(1_250), server);
              load.play(rooms, 50);
              rooms.forEach(room -> room.seats().subList(0, 2).forEach(Seat::disconnect));
              load.play(rooms, 5);
              server.kill();
              load.disconnect();
              long launched = System.nanoTime();
              server.start();
              load.resume();
              double seconds = Plan.secondsSince(launched);
              load.checkViews();
              return seconds;
            });
    report.atMost("From launch until all have caught up, s", Plan.median(runs, it -> it), 6);
  }

  void mixed() throws IOException {
    report.begin(
        "90 rooms of all three games at 1,000 moves a second, while two clients generate expert 25×25 boards");
    List<Measurement> runs = plan.repeat("Gridlog", this::playMixed);
    report.atMost("p99, ms", Plan.median(runs, it -> it.millisAt(99)), 25);
  }

  private Measurement playMixed(Rig rig, LoadGenerator load) throws IOException {
    ServerProcess server = new GridlogProcess(rig).started();
    load.openEachGame(plan.count(30), server);
    AtomicBoolean over = new AtomicBoolean();
    List<CompletableFuture<Integer>> generators =
        Stream.generate(
                () -> CompletableFuture.supplyAsync(() -> generate(server, over), Rig.OWN_THREAD))
            .limit(GENERATORS)
            .toList();
    try {
      load.playAt(plan.count(1_000));
      return plan.measure(load, server::cpu);
    } finally {
      over.set(true);
      System.err.println(
          "  Boards generated: " + generators.stream().mapToInt(CompletableFuture::join).sum());
    }
  }

  private static int generate(ServerProcess server, AtomicBoolean over) {
    Object request =
        Map.of("game", "kakuro", "options", Map.of("size", "25x25", "level", "expert"));
    int boards = 0;
    while (!over.get()) {
      boards += server.post("/api/sessions", request).has("session") ? 1 : 0;
    }
    return boards;
  }
}
