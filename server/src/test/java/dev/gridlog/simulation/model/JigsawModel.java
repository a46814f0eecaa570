package dev.gridlog.simulation.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * A jigsaw of one row, whose pieces are given in order and upright. The players try no place that
 * fits but the right one, so an undo never finds a cell taken.
 */
final class JigsawModel implements GameModel {
  private final JsonNode pieces;
  private final Moves moves = new Moves();
  private JsonNode hint;

  JigsawModel(Event created) {
    pieces = created.get("pieces");
  }

  @Override
  public void add(Event event, SeatsModel seats) {
    event.require(
        status().equals("playing") || event.is("undone", "redone"), "a whole puzzle takes no move");
    String piece = event.text("piece");
    event.require(!piece.equals("k1"), "the first piece is fixed");
    switch (event.type()) {
      case "piece_placed", "piece_deduced" -> {
        event.require(
            event.text("cell").equals(piece.replace("k", "r1c")) && event.text("turn").equals("0"),
            "a piece stays only where it fits");
        ObjectNode place = event.only("cell", "turn", "by");
        moves.write(event, piece, event.is("piece_deduced") ? place.put("deduced", true) : place);
      }
      case "piece_lifted" -> moves.write(event, piece, Moves.EMPTY);
      case "undone", "redone" -> moves.undoOrRedo(event);
      default -> throw event.unknown();
    }
    hint = event.is("piece_deduced") ? event.only("piece", "cell", "text", "key", "values") : null;
  }

  @Override
  public String status() {
    return moves.board().size() == pieces.size() - 1 ? "finished" : "playing";
  }

  @Override
  public void show(ObjectNode board, ObjectNode players) {
    ObjectNode all = board.put("rows", 1).put("cols", pieces.size()).putObject("pieces");
    for (int number = 1; number <= pieces.size(); number++) {
      ObjectNode piece = all.putObject("k" + number).setAll(moves.get("k" + number));
      piece.set("sides", pieces.get(number - 1));
    }
    all.withObjectProperty("k1").put("cell", "r1c1").put("turn", 0);
    if (hint != null) {
      board.set("hint", hint);
    }
  }
}
