package dev.gridlog.simulation.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Kakuro on one grid, with all help. */
final class CoopModel implements GameModel {
  private final JsonNode rows;
  private final KakuroGrid grid;
  private boolean allCandidates;
  private JsonNode check;
  private JsonNode hint;

  CoopModel(Event created) {
    rows = created.get("grid");
    grid = new KakuroGrid(rows);
  }

  @Override
  public void add(Event event, SeatsModel seats) {
    Map<String, Integer> before = grid.digits();
    switch (event.type()) {
      case "candidates_shown" -> allCandidates = true;
      case "checked" -> check = event.only("solvable", "lastGood");
      case "hinted" -> event.require(!grid.isSolved(), "a solved puzzle has no hint");
      case "rewound" -> {
        if (check == null || !check.path("lastGood").asText().equals(event.text("to"))) {
          seats.requireHost(event);
        }
        grid.moves.rewind(event);
      }
      default -> grid.add(event);
    }
    Map<String, Integer> after = grid.digits();
    List<String> changed =
        Stream.concat(before.keySet().stream(), after.keySet().stream())
            .filter(cell -> !Objects.equals(before.get(cell), after.get(cell)))
            .toList();
    if (!changed.isEmpty()) {
      check = null;
      // A hint that has been followed goes with the next digit, wherever that is.
      if (hint != null
          && (before.containsKey(hint.get("cell").asText())
              || changed.stream().anyMatch(this::hintDependsOn))) {
        hint = null;
      }
    }
    if (event.is("hinted", "digit_deduced")) {
      hint = event.get("hint");
    }
  }

  private boolean hintDependsOn(String cell) {
    return hint.get("cell").asText().equals(cell)
        || hint.findValues("runs").stream()
            .flatMap(JsonNode::valueStream)
            .anyMatch(name -> grid.runsThrough(cell).stream().anyMatch(run -> isNamed(run, name)));
  }

  private static boolean isNamed(KakuroGrid.Run run, JsonNode name) {
    return run.direction().equals(name.get("direction").asText())
        && run.cells().contains(name.get("from").asText());
  }

  @Override
  public String status() {
    return grid.isSolved() ? "finished" : "playing";
  }

  @Override
  public void show(ObjectNode board, ObjectNode players) {
    board.put("mode", "coop").put("help", "all").set("grid", rows);
    board.set("cells", grid.show(allCandidates));
    if (allCandidates) {
      board.put("allCandidates", true);
    }
    if (check != null) {
      board.set("check", check);
    }
    if (hint != null) {
      board.set("hint", hint);
    }
  }
}
