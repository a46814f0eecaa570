package dev.gridlog.load.speed;

import static java.util.Objects.requireNonNull;

import dev.gridlog.archive.upkeep.Rebuilder;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.load.generator.KakuroSeat;
import dev.gridlog.load.generator.LoadGenerator;
import dev.gridlog.load.generator.Room;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Rig;
import dev.gridlog.load.rig.ServerProcess;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.client.GridlogClient;
import dev.gridlog.state.Games;
import dev.gridlog.store.Catalog;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.store.sqlite.SqliteStore;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** What a game's length costs: opening it, the first move and undo after that, and later moves. */
record LongLog(Plan plan, Report report) {
  private static final int ALTERNATIONS = 21;
  private static final int MOVES_EACH = 50;
  private static final int STARTS = 3;
  private static final int EVENTS_PER_APPEND = 500;

  /** Both logs end half way between two snapshots. */
  private static final int PAST_A_SNAPSHOT = 500;

  private record Seconds(double open, double openTenfold, double move, double undo) {}

  private record Run(Seconds seconds, double moveRatio) {}

  void measure() throws IOException {
    report.begin("A session of 100,000 events");
    List<Run> runs = plan.repeat("Gridlog", this::run);
    double open = Plan.median(runs, it -> it.seconds().open());
    report.atMost("Opening it as a new process's first request, s", open, 0.4);
    report.atMost(
        "Opening one of a million so, over that",
        Plan.median(runs, it -> it.seconds().openTenfold()) / open,
        1.2);
    report.note("The first move after that, s", Plan.median(runs, it -> it.seconds().move()));
    report.note("The first undo after that, s", Plan.median(runs, it -> it.seconds().undo()));
    report.atMost("A move's time, over that at event 100", Plan.median(runs, Run::moveRatio), 1.2);
  }

  private Run run(Rig rig, LoadGenerator load) throws IOException {
    GridlogProcess server = new GridlogProcess(rig).started();
    List<Room> both = load.openKakuro(2, server);
    load.play(both, plan.count(90_000) / Room.PLAYERS);
    List<Double> ratios = new ArrayList<>();
    while (ratios.size() < plan.count(ALTERNATIONS)) {
      List<Room> young = load.openKakuro(1, server);
      ratios.add(meanMove(load, both.subList(0, 1), server) / meanMove(load, young, server));
    }
    load.checkViews();
    load.disconnect();
    server.terminate();

    try (Store store = SqliteStore.open(server.data())) {
      lengthen(store, both.get(0), plan.count(100_000) + PAST_A_SNAPSHOT);
      lengthen(store, both.get(1), plan.count(1_000_000) + PAST_A_SNAPSHOT);
    }
    List<double[]> opens = new ArrayList<>();
    while (opens.size() < STARTS) {
      opens.add(
          new double[] {
            secondsToOpen(server, load, both.get(0)), secondsToOpen(server, load, both.get(1))
          });
    }
    server.start();
    try (GridlogClient player =
        GridlogProcess.enter(server.port(), Request.of("join").with("session", both.get(0).id()))) {
      Request mark =
          Request.of("mark").with("cell", KakuroSeat.cellName(0, 0)).with("digits", List.of(1));
      return new Run(
          new Seconds(
              Plan.median(opens, it -> it[0]),
              Plan.median(opens, it -> it[1]),
              secondsFor(player, mark),
              secondsFor(player, Request.of("undo"))),
          Plan.median(ratios, it -> it));
    }
  }

  /** Repeats a log's last moves under new ids, since play stops at 250,000 events. */
  private static void lengthen(Store store, Room room, long length) {
    Catalog.Entry entry = store.catalog().find(room.id()).join().orElseThrow();
    List<StoredEvent> moves =
        store
            .events()
            .read(entry.log(), entry.head() - EVENTS_PER_APPEND + 1, entry.head())
            .join()
            .events();
    StoredEvent last = moves.get(moves.size() - 1);
    for (long seq = entry.head(); seq < length; ) {
      List<StoredEvent> more = new ArrayList<>();
      for (StoredEvent it : moves.subList(0, (int) Math.min(moves.size(), length - seq))) {
        String secrets = requireNonNull(it.secrets()).replace("\"id\":\"", "\"id\":\"" + seq + "-");
        last =
            new StoredEvent(++seq, last.at(), it.player(), it.type(), it.data(), secrets)
                .chainedTo(last.checksum());
        more.add(last);
      }
      store.events().append(EventStore.Append.of(entry.log(), more, null)).join();
    }
    List<GamePlugin> plugins =
        ServiceLoader.load(GamePlugin.class).stream().map(ServiceLoader.Provider::get).toList();
    new Rebuilder(new Games(plugins), store).rebuild(entry.log());
  }

  private static double secondsToOpen(ServerProcess server, LoadGenerator load, Room room)
      throws IOException {
    server.start();
    long asked = System.nanoTime();
    load.watch(room, 1);
    double seconds = Plan.secondsSince(asked);
    load.disconnect();
    server.terminate();
    return seconds;
  }

  private static double secondsFor(GridlogClient player, Request command) {
    long asked = System.nanoTime();
    player.send(command).join();
    return Plan.secondsSince(asked);
  }

  private static double meanMove(LoadGenerator load, List<Room> rooms, ServerProcess server) {
    return load.measure(() -> load.play(rooms, MOVES_EACH), server::cpu).micros().getMean();
  }
}
