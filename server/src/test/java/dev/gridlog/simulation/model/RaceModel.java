package dev.gridlog.simulation.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;

/** Kakuro on a private grid each. Nobody finishes, as each plays a digit that marks their moves. */
final class RaceModel implements GameModel {
  private final JsonNode rows;
  private final Map<String, KakuroGrid> grids = new HashMap<>();
  private Long startedAt;

  RaceModel(Event created) {
    rows = created.get("grid");
  }

  private KakuroGrid gridOf(String player) {
    return grids.computeIfAbsent(player, id -> new KakuroGrid(rows));
  }

  @Override
  public void add(Event event, SeatsModel seats) {
    if (event.is("race_started")) {
      seats.requireHost(event);
      event.require(startedAt == null, "a race starts once");
      startedAt = event.at();
    } else {
      event.require(startedAt != null, "nobody moves before the start");
      event.require(!event.is("digit_deduced"), "a race has no help");
      gridOf(event.by()).add(event);
    }
  }

  @Override
  public String status() {
    return startedAt == null ? "waiting" : "playing";
  }

  @Override
  public void show(ObjectNode board, ObjectNode players) {
    board.put("mode", "race").put("help", "none").set("grid", rows);
    board.putObject("cells");
    if (startedAt != null) {
      board.put("startedAt", startedAt);
    }
    players.forEachEntry(
        (id, player) -> ((ObjectNode) player).put("filled", gridOf(id).digits().size()));
  }

  @Override
  public ObjectNode seenOnlyBy(String player) {
    return Model.object().set("cells", gridOf(player).show(false));
  }
}
