package dev.gridlog.jigsaw.play;

import static java.util.Objects.requireNonNull;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.grid.Size;
import dev.gridlog.jigsaw.Assembly;
import dev.gridlog.jigsaw.text.Wording;
import dev.gridlog.protocol.Phrase;
import java.util.ArrayList;
import java.util.List;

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
        add(steps, Placement.inTray(home.piece()), Wording.lift(wrong));
      }
    }
    open.stream()
        .limit(most - steps.size())
        .forEach(home -> add(steps, home, Wording.step(requireNonNull(home.cell()), size)));
    return steps;
  }

  private static void add(List<JigsawEvent.PieceDeduced> steps, Placement move, Phrase why) {
    Boolean continued = steps.isEmpty() ? null : true;
    steps.add(
        new JigsawEvent.PieceDeduced(
            move.piece(),
            move.cell(),
            move.turn(),
            continued,
            why.toString(),
            why.key(),
            why.values()));
  }

  /** The first piece that is not in its place, and the one before it or above it, which is. */
  JigsawEvent.Hinted hintFor(Board board) {
    int place = 1;
    while (homes.get(place).isLike(board.placementOf(homes.get(place).piece()))) {
      place++;
    }
    Placement home = homes.get(place);
    Placement other = homes.get(place - (place % size.columns() == 0 ? size.columns() : 1));
    return JigsawEvent.Hinted.of(
        home.piece(), other.piece(), Wording.pair(requireNonNull(home.cell()), size));
  }
}
