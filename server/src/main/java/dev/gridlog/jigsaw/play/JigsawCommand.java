package dev.gridlog.jigsaw.play;

import dev.gridlog.game.Cell;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.command.Range;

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

  @CommandType(name = "step", help = "let the solver move one piece")
  record Step() implements JigsawCommand {}

  @CommandType(name = "solve", help = "let it place them all", slow = true)
  record Solve() implements JigsawCommand {}
}
