package dev.gridlog.simulation.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Kakuro on a private grid each. Only bots finish, as each person plays a digit that marks their
 * moves.
 */
final class RaceModel implements GameModel {
  private final JsonNode rows;
  private final Map<String, KakuroGrid> grids = new HashMap<>();
  private final Map<String, ObjectNode> finishes = new HashMap<>();
  private Long startedAt;
  private Set<String> racersAtTheEnd;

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
      event.require(
          racersAtTheEnd == null && !finishes.containsKey(event.by()),
          "nobody moves after their finish");
      gridOf(event.by()).add(event);
      if (gridOf(event.by()).isSolved()) {
        finishes.put(
            event.by(),
            Model.object().put("rank", finishes.size() + 1).put("millis", event.at() - startedAt));
      }
      afterSeatsChanged(event, seats);
    }
  }

  @Override
  public void afterSeatsChanged(Event event, SeatsModel seats) {
    event.require(
        !event.is("handicap_set") || !status().equals("playing"), "handicaps stand during a race");
    if (racersAtTheEnd == null
        && !finishes.isEmpty()
        && seats.everyone().stream()
            .allMatch(id -> seats.hasLeft(id) || finishes.containsKey(id))) {
      racersAtTheEnd = Set.copyOf(seats.everyone());
    }
  }

  @Override
  public String status() {
    return startedAt == null ? "waiting" : racersAtTheEnd == null ? "playing" : "finished";
  }

  @Override
  public void show(ObjectNode board, ObjectNode players) {
    board.put("mode", "race").put("help", "none").set("grid", rows);
    board.putObject("cells");
    if (startedAt != null) {
      board.put("startedAt", startedAt);
    }
    for (String id :
        racersAtTheEnd == null
            ? players.propertyStream().map(Map.Entry::getKey).toList()
            : racersAtTheEnd) {
      ObjectNode player = players.withObjectProperty(id).put("filled", gridOf(id).digits().size());
      player.setAll(finishes.getOrDefault(id, Moves.EMPTY));
      if (racersAtTheEnd != null) {
        player.set("cells", gridOf(id).show(false));
      }
    }
  }

  @Override
  public ObjectNode seenOnlyBy(String player) {
    return Model.object().set("cells", gridOf(player).show(false));
  }
}
