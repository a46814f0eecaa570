package dev.gridlog.load.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.load.generator.KakuroSeat;
import dev.gridlog.load.generator.LoadGenerator;
import dev.gridlog.load.generator.Measurement;
import dev.gridlog.load.generator.Room;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Rig;
import dev.gridlog.load.rig.ServerProcess;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.Wire;
import dev.gridlog.protocol.client.GridlogClient;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;

/** A class opens one replay, while one other room is timed and an equally long game goes on. */
record ClassReplay(Plan plan, Report report) {
  private static final int VIEWERS = 30;
  private static final int TIMED_MOVES_A_SECOND = 200;
  private static final Duration BETWEEN_LONG_GAME_MOVES = Duration.ofMillis(20);

  /** Making the logs has warmed play up already. The replay's code is left cold. */
  private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(3);

  private record Crowd(long whole, long refused) {}

  private record Outcome(Crowd crowd, Measurement otherRoom) {}

  private record Run(Outcome http, Outcome sockets) {}

  void measure() throws IOException {
    for (int events : List.of(3_000, 20_000)) {
      report.begin(
          String.format(
              Locale.ROOT, "%d people open a replay of %,d events, `-Xmx256m`", VIEWERS, events));
      List<Run> runs = plan.repeat("Gridlog", (rig, load) -> run(rig, load, plan.count(events)));
      reportOn("HTTP", runs.stream().map(Run::http).toList());
      reportOn("Sockets", runs.stream().map(Run::sockets).toList());
    }
  }

  private void reportOn(String way, List<Outcome> runs) {
    report.atLeast(
        way + ": replays whole, in the worst run",
        runs.stream().mapToDouble(it -> it.crowd().whole()).min().orElseThrow(),
        VIEWERS);
    report.atMost(
        way + ": the long game's moves refused, in all runs",
        runs.stream().mapToDouble(it -> it.crowd().refused()).sum(),
        0);
    report.atMost(
        way + ": the other room's p99, ms",
        Plan.median(runs, it -> it.otherRoom().millisAt(99)),
        50);
    report.note(
        way + ": until the last has it all, s",
        Plan.median(runs, it -> it.otherRoom().time().toMillis() / 1e3));
  }

  /** Each way has a log of its own, so that the second finds nothing made by the first. */
  private Run run(Rig rig, LoadGenerator load, int events) throws IOException {
    ServerProcess server = new GridlogProcess(rig).withJava("-Xmx256m").started();
    List<Room> logs = load.openKakuro(3, server);
    load.play(logs, events / Room.PLAYERS);
    load.disconnect();
    load.openKakuro(1, server);
    Request join = Request.of("join").with("session", logs.get(0).id());
    try (GridlogClient longGame = GridlogProcess.enter(server.port(), join)) {
      return new Run(
          open(load, viewersOf(logs.get(1), server), Viewers::overHttp, longGame),
          open(load, viewersOf(logs.get(2), server), Viewers::overSockets, longGame));
    }
  }

  private static Viewers viewersOf(Room room, ServerProcess server) {
    String state = server.get("/api/sessions/" + room.id()).body();
    long events = Wire.decodeObject(state.getBytes(UTF_8)).path("seq").asLong();
    return new Viewers(server, room.id(), events, VIEWERS);
  }

  private Outcome open(
      LoadGenerator load, Viewers viewers, ToLongFunction<Viewers> way, GridlogClient longGame) {
    CompletableFuture<Crowd> crowd = new CompletableFuture<>();
    load.playAt(TIMED_MOVES_A_SECOND);
    Measurement otherRoom =
        load.measureDuring(
            Collections.min(List.of(plan.warmUp(), LONGEST_WARM_UP)),
            () -> crowd.complete(playDuring(longGame, () -> way.applyAsLong(viewers))),
            viewers.server()::cpu);
    return new Outcome(crowd.join(), otherRoom);
  }

  private static Crowd playDuring(GridlogClient player, LongSupplier replays) {
    CompletableFuture<Long> whole =
        CompletableFuture.supplyAsync(replays::getAsLong, Rig.OWN_THREAD);
    List<CompletableFuture<Boolean>> refusals = new ArrayList<>();
    for (int move = 0; !whole.isDone(); move++) {
      Request set =
          Request.of("set")
              .with("cell", KakuroSeat.cellName(0, move))
              .with("digit", KakuroSeat.digitOf(0, move));
      refusals.add(player.send(set).handle((ack, failure) -> failure != null));
      LockSupport.parkNanos(BETWEEN_LONG_GAME_MOVES.toNanos());
    }
    return new Crowd(whole.join(), refusals.stream().filter(CompletableFuture::join).count());
  }
}
