package dev.gridlog.jigsaw.state;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.grid.Size;
import dev.gridlog.jigsaw.Assembly;
import dev.gridlog.jigsaw.PieceNames;
import dev.gridlog.jigsaw.PuzzlePiece;
import java.util.ArrayList;
import java.util.List;

/**
 * Where each piece belongs in the slots.
 *
 * @param homes in reading order
 */
public record Solution(Size size, List<Placement> homes) {
  public static Solution of(List<PuzzlePiece> pieces) {
    Assembly assembly = Assembly.of(pieces);
    Size size = new Size(assembly.rows(), assembly.columns());
    List<Placement> homes = new ArrayList<>();
    for (Cell cell : size.cells()) {
      int place = homes.size();
      homes.add(
          new Placement(
              PieceNames.of(assembly.pieceAt(place)), cell, assembly.turnAt(place), null, null));
    }
    return new Solution(size, List.copyOf(homes));
  }

  /** The top left piece, which is fixed. */
  public Placement corner() {
    return homes.get(0);
  }
}
