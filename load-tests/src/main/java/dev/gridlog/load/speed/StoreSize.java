package dev.gridlog.load.speed;

import dev.gridlog.load.generator.KakuroSeat;
import dev.gridlog.load.generator.LoadGenerator;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Rig;
import dev.gridlog.load.rig.ServerProcess;
import dev.gridlog.protocol.Wire;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Work that is hard by how much has been stored. */
record StoreSize(Plan plan, Report report) {

  private static final int PUBLIC_SESSIONS = 20;
  private static final int CREATED_AT_ONCE = 50;

  private record Times(double startSeconds, double moveMillis) {}

  /** Both stores get the same few public sessions, so that their lobbies have the same to show. */
  void manySessions() throws IOException {
    report.begin("A store of 100,000 sessions, over an empty one");
    try (Rig rig = new Rig()) {
      ServerProcess empty = filled(rig, 0);
      ServerProcess large = filled(rig, plan.count(100_000));
      List<Times> ofEmpty = new ArrayList<>();
      List<Times> ofLarge = new ArrayList<>();
      while (ofLarge.size() < plan.runs()) {
        ofEmpty.add(Plan.once("Empty", (unused, load) -> time(empty, load)));
        ofLarge.add(Plan.once("Large", (unused, load) -> time(large, load)));
      }
      ToDoubleFunction<ToDoubleFunction<Times>> ratio =
          figure -> Plan.median(ofLarge, figure) / Plan.median(ofEmpty, figure);
      report.atMost("Start-up", ratio.applyAsDouble(Times::startSeconds), 1.2);
      report.atMost("The lobby", lobbyRatio(empty, large), 1.2);
      report.atMost("A move", ratio.applyAsDouble(Times::moveMillis), 1.2);
    }
  }

  private static ServerProcess filled(Rig rig, int sessions) throws IOException {
    ServerProcess server = new GridlogProcess(rig).started();
    create(server, PUBLIC_SESSIONS, true);
    for (int made = 0; made < sessions; made += CREATED_AT_ONCE) {
      create(server, CREATED_AT_ONCE, false);
    }
    server.terminate();
    return server;
  }

  private static void create(ServerProcess server, int count, boolean listed) {
    String body =
        Wire.line(
            Map.of(
                "game",
                "kakuro",
                "options",
                Map.of("puzzle", KakuroSeat.puzzle(), "public", listed)));
    HttpRequest.Builder request =
        server.request("/api/sessions").POST(HttpRequest.BodyPublishers.ofString(body));
    for (var answer : Stream.generate(() -> ServerProcess.send(request)).limit(count).toList()) {
      if (answer.join().statusCode() != 201) {
        throw new IllegalStateException(answer.join().body());
      }
    }
  }

  private Times time(ServerProcess server, LoadGenerator load) throws IOException {
    double start = secondsToFirstPage(server);
    load.openKakuro(plan.count(100), server);
    load.playAt(plan.count(1_000));
    double move = plan.measure(load, server::cpu).millisAt(50);
    load.disconnect();
    server.terminate();
    return new Times(start, move);
  }

  /** Asks the two in turn, so that both are as far through their warm-up. */
  private double lobbyRatio(ServerProcess empty, ServerProcess large) throws IOException {
    empty.start();
    large.start();
    List<Double> ratios = new ArrayList<>();
    while (ratios.size() < plan.count(5_000)) {
      ratios.add(secondsForLobby(large) / secondsForLobby(empty));
    }
    return Plan.median(ratios, it -> it);
  }

  private static double secondsForLobby(ServerProcess server) {
    long asked = System.nanoTime();
    server.get("/api/lobby");
    return Plan.secondsSince(asked);
  }

  void start() throws IOException {
    report.begin("Start to first served page");
    List<double[]> runs = new ArrayList<>();
    while (runs.size() < plan.runs()) {
      try (Rig rig = new Rig()) {
        ServerProcess server = new GridlogProcess(rig);
        double first = secondsToFirstPage(server);
        server.terminate();
        runs.add(new double[] {first, secondsToFirstPage(server)});
      }
    }
    report.atMost("With a store, s", Plan.median(runs, it -> it[1]), 2);
    report.atMost("Making the store, s", Plan.median(runs, it -> it[0]), 2);
  }

  private static double secondsToFirstPage(ServerProcess server) throws IOException {
    // Before the clock starts, as making the first one loads the HTTP client.
    HttpRequest.Builder page = server.request("/");
    long launched = System.nanoTime();
    server.start();
    if (ServerProcess.send(page).join().statusCode() != 200) {
      throw new IllegalStateException("the start page was not served");
    }
    return Plan.secondsSince(launched);
  }
}
