package dev.gridlog.jigsaw.rules;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.command.Range;
import dev.gridlog.game.grid.Cell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a jigsaw's players may ask for. */
sealed interface JigsawCommand {
  @CommandType(
      name = "place",
      example = "k7 r1c2 1",
      help = "put a piece down, after so many quarter turns clockwise")
  record Place(String piece, Cell cell, @Range(min = 0, max = 3) int turn)
      implements JigsawCommand {}

  @CommandType(name = "lift", example = "k7", help = "send it back to the tray")
  record Lift(String piece) implements JigsawCommand {}

  @CommandType(
      name = "move",
      example = "k7 2 1.5",
      help = "on a table: drop a piece and its group at x and y")
  record Move(
      String piece,
      double x,
      double y,
      @Range(min = 0, max = 3) @Nullable Integer turn,
      @Nullable ArrayNode with)
      implements JigsawCommand {
    /** The pieces that move by as much. */
    List<String> others() {
      return with == null
          ? List.of()
          : with.valueStream().map(JsonNode::asText).distinct().toList();
    }
  }

  @CommandType(
      name = "gather",
      example = "edges",
      help = "on a table: pack the loose pieces around the frame, perhaps the edges first")
  record Gather(@Nullable Boolean edges) implements JigsawCommand {}

  @CommandType(name = "spread", help = "on a table: spread them out")
  record Spread() implements JigsawCommand {}

  @CommandType(name = "hint", help = "be shown two pieces that join")
  record Hint() implements JigsawCommand {}

  @CommandType(name = "step", help = "let the solver move one piece")
  record Step() implements JigsawCommand {}

  @CommandType(name = "solve", help = "let it place them all", slow = true)
  record Solve() implements JigsawCommand {}
}
