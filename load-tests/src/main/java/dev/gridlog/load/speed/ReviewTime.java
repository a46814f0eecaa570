package dev.gridlog.load.speed;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.load.generator.LoadGenerator;
import dev.gridlog.load.rig.GridlogProcess;
import dev.gridlog.load.rig.Rig;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.client.GridlogClient;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** The review of the largest Kakuro, played so that nearly every digit must be searched for. */
record ReviewTime(Plan plan, Report report) {
  private static final int GAMES = 3;

  void measure() throws IOException {
    report.begin("The review of an expert 25×25");
    List<List<Double>> runs = plan.repeat("Gridlog", this::run);
    report.atMost("As a new process's first request, s", Plan.median(runs, it -> it.get(0)), 2);
    report.atMost(
        "The slowest after that, s",
        Plan.median(runs, it -> Collections.max(it.subList(1, GAMES))),
        2);
  }

  private List<Double> run(Rig rig, LoadGenerator load) throws IOException {
    GridlogProcess server = new GridlogProcess(rig).started();
    List<String> games = IntStream.range(0, GAMES).mapToObj(seed -> play(server, seed)).toList();
    server.terminate();
    server.start();
    List<Double> seconds = new ArrayList<>();
    for (String game : games) {
      long asked = System.nanoTime();
      String review = server.get("/api/sessions/" + game + "/review").body();
      seconds.add(Plan.secondsSince(asked));
      if (!review.contains("\"mistake\"")) {
        throw new IllegalStateException("this is no review of the game: " + review);
      }
    }
    return seconds;
  }

  /** Fills the cells in a random order, a third of them wrongly at first. */
  private static String play(GridlogProcess server, int seed) {
    Request create =
        Request.of("create")
            .with("game", "kakuro")
            .with("options", Map.of("size", "25x25", "level", "expert", "seed", seed));
    List<Map.Entry<String, JsonNode>> cells;
    try (GridlogClient solver = GridlogProcess.enter(server.port(), create)) {
      solver.send(Request.of("solve")).join();
      cells = new ArrayList<>(solver.state().at("/board/cells").properties());
    }
    Random random = new Random(seed);
    Collections.shuffle(cells, random);
    try (GridlogClient player = GridlogProcess.enter(server.port(), create)) {
      for (Map.Entry<String, JsonNode> cell : cells) {
        int right = cell.getValue().path("digit").asInt();
        for (int digit : random.nextInt(3) == 0 ? List.of(right % 9 + 1, right) : List.of(right)) {
          player.send(Request.of("set").with("cell", cell.getKey()).with("digit", digit)).join();
        }
      }
      return player.welcome().watch();
    }
  }
}
