package dev.gridlog.simulation.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A jigsaw on a table, with no rotation. Which of a move's pieces an undo brings back, and where
 * {@code gather} and {@code spread} lay pieces, are taken on trust.
 */
final class TableModel implements GameModel {
  private static final double REACH = 0.3001;

  private final Event created;
  private final Map<String, JsonNode> first = new LinkedHashMap<>();
  private final Map<String, ObjectNode> pieces = new HashMap<>();
  private final Map<Long, String> movers = new HashMap<>();
  private JsonNode hint;

  TableModel(Event created) {
    this.created = created;
    created.get("table").get("pieces").forEach(piece -> first.put("k" + (first.size() + 1), piece));
    first.forEach((name, piece) -> pieces.put(name, lying(piece.get("at"))));
  }

  private static ObjectNode lying(JsonNode at) {
    return Model.object().put("x", at.get("x").asDouble()).put("y", at.get("y").asDouble());
  }

  /** The piece of its group that is on no other. */
  private String headOf(String piece) {
    String on = pieces.get(piece).path("on").asText("frame");
    return on.equals("frame") ? piece : headOf(on);
  }

  private boolean isLocked(String piece) {
    return pieces.get(headOf(piece)).has("on");
  }

  private boolean areJoined(String one, String other) {
    return headOf(one).equals(headOf(other)) || (isLocked(one) && isLocked(other));
  }

  /** How far from its home a piece would be at this place. All of a group are equally far. */
  private double[] offsetAt(String piece, JsonNode at) {
    String home = first.get(piece).get("home").asText();
    return new double[] {
      at.get("x").asDouble() - (home.charAt(3) - '1'),
      at.get("y").asDouble() - (home.charAt(1) - '1')
    };
  }

  private double[] offsetOf(String piece) {
    return piece.equals("frame") || isLocked(piece)
        ? new double[2]
        : offsetAt(headOf(piece), pieces.get(headOf(piece)));
  }

  private static boolean isNear(double[] one, double[] other, double reach) {
    return Math.hypot(one[0] - other[0], one[1] - other[1]) <= reach;
  }

  @Override
  public void add(Event event, SeatsModel seats) {
    event.require(
        status().equals("playing") || event.is("undone", "redone"), "a whole puzzle takes no move");
    String piece = event.text("piece");
    switch (event.type()) {
      case "piece_moved" -> drop(event, piece);
      case "pieces_arranged" -> {
        for (JsonNode spot : event.get("spots")) {
          String moved = spot.get("piece").asText();
          event.require(
              !isLocked(moved)
                  && pieces.keySet().stream().filter(it -> areJoined(it, moved)).count() == 1,
              "only loose pieces are laid out");
          put(spot, Moves.EMPTY);
        }
      }
      case "group_deduced" -> {
        event.require(!pieces.get(piece).has("on"), "the solver takes a group by its head");
        pieces.put(piece, event.only("by").put("on", "frame").put("deduced", true));
      }
      case "hinted" ->
          event.require(!areJoined(piece, event.text("other")), "a hint is of two that are apart");
      case "undone", "redone" -> {
        event.require(
            event.by().equals(movers.get(event.get(event.is("undone") ? "move" : "undo").asLong())),
            "undo and redo are of one's own moves");
        event
            .get("parts")
            .forEach(part -> put(part.get("spot"), new Event(part).only("by", "deduced")));
      }
      default -> throw event.unknown();
    }
    movers.put(event.seq(), event.by());
    if (event.is("hinted", "group_deduced")) {
      hint = event.only("piece", "other", "text", "key", "values");
    } else if (hint != null
        && (!hint.has("other")
            || areJoined(hint.get("piece").asText(), hint.get("other").asText()))) {
      hint = null;
    }
  }

  private void drop(Event event, String piece) {
    event.require(!isLocked(piece), "a locked piece stays");
    double[] dropped = offsetAt(piece, event.get("to"));
    String head = headOf(piece);
    boolean isInTheFrame = isNear(dropped, new double[2], REACH);
    Map<String, double[]> before = new HashMap<>();
    pieces.keySet().forEach(it -> before.put(it, headOf(it).equals(head) ? dropped : offsetOf(it)));
    event.get("spots").forEach(spot -> put(spot, spot.has("on") ? event.only("by") : Moves.EMPTY));
    for (String other : pieces.keySet()) {
      boolean hasJoined = areJoined(piece, other) && !isNear(before.get(other), new double[2], 0);
      event.require(
          !hasJoined || isNear(before.get(other), dropped, REACH), "only what is near joins");
    }
    event.require(
        isLocked(piece)
            ? isInTheFrame || status().equals("finished")
            : isNear(offsetOf(piece), dropped, REACH),
        "a piece lands where it is dropped");
    event.require(
        isLocked(piece) || !isNear(dropped, new double[2], 0.29), "a piece at its place locks");
  }

  private void put(JsonNode spot, ObjectNode author) {
    String piece = spot.get("piece").asText();
    pieces.put(
        piece,
        spot.has("on")
            ? author.deepCopy().set("on", spot.get("on"))
            : lying(spot.has("at") ? spot.get("at") : first.get(piece).get("at")));
  }

  @Override
  public String status() {
    return pieces.values().stream().allMatch(it -> it.has("on")) ? "finished" : "playing";
  }

  @Override
  public void show(ObjectNode board, ObjectNode players) {
    board.put("mode", "table").setAll(created.only("picture"));
    board.setAll(new Event(created.get("table")).only("rows", "cols", "margin", "cut"));
    ObjectNode all = board.putObject("pieces");
    pieces.forEach(
        (name, piece) -> all.set(name, piece.deepCopy().set("home", first.get(name).get("home"))));
    if (hint != null) {
      board.set("hint", hint);
    }
  }
}
