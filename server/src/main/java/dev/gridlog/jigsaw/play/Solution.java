package dev.gridlog.jigsaw.play;

import dev.gridlog.game.Cell;
import dev.gridlog.game.Size;
import dev.gridlog.jigsaw.Assembly;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Where each piece of a game belongs, and the solver's steps that get it there. */
final class Solution {
  private final Size size;

  /** In reading order. */
  private final List<Placement> homes = new ArrayList<>();

  Solution(Assembly assembly) {
    size = new Size(assembly.rows(), assembly.columns());
    for (int place = 0; place < size.rows() * size.columns(); place++) {
      Cell cell = new Cell(place / size.columns() + 1, place % size.columns() + 1);
      String piece = Placement.nameOf(assembly.pieceAt(place));
      homes.add(new Placement(piece, cell, assembly.turnAt(place), null, null));
    }
  }

  Size size() {
    return size;
  }

  /** The top left piece, which is fixed. */
  Placement corner() {
    return homes.get(0);
  }

  /** Clears away what lies in the wrong place, then fills the gaps in reading order. */
  List<JigsawEvent.PieceDeduced> stepsFrom(Board board, int most) {
    List<Placement> open =
        homes.stream().filter(home -> !home.isLike(board.placementOf(home.piece()))).toList();
    List<JigsawEvent.PieceDeduced> steps = new ArrayList<>();
    for (Placement home : open) {
      Cell wrong = board.placementOf(home.piece()).cell();
      if (wrong != null && steps.size() < most) {
        add(steps, Placement.inTray(home.piece()), whyLift(wrong));
      }
    }
    open.stream()
        .limit(most - steps.size())
        .forEach(home -> add(steps, home, whyPlace(home, board)));
    return steps;
  }

  private static void add(List<JigsawEvent.PieceDeduced> steps, Placement move, String why) {
    Boolean continued = steps.isEmpty() ? null : true;
    steps.add(new JigsawEvent.PieceDeduced(move.piece(), move.cell(), move.turn(), continued, why));
  }

  private static String whyLift(Cell wrong) {
    return "The piece in %s cannot join up with the corner from there, so it goes back to the tray."
        .formatted(wrong);
  }

  private static String whyPlace(Placement home, Board board) {
    Cell cell = Objects.requireNonNull(home.cell());
    boolean startsRow = cell.column() == 1;
    return "The piece %s %s ends in the edge %d, and only one other piece has it."
        .formatted(
            startsRow ? "above" : "to the left of",
            cell,
            board.edge(home, startsRow ? Board.TOP : Board.LEFT));
  }
}
