package dev.gridlog.jigsaw;

import dev.gridlog.game.grid.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Makes puzzles whose pieces give away neither their place nor their turn. */
public final class PieceGenerator {
  private PieceGenerator() {}

  /** The top left piece, then the others shuffled. Every inner edge has a number of its own. */
  public static List<PuzzlePiece> cut(Size size, Random random) {
    Set<Integer> taken = new HashSet<>();
    List<PuzzlePiece> pieces = new ArrayList<>();
    int[] above = new int[size.columns()];
    for (int row = 1; row <= size.rows(); row++) {
      int left = PuzzlePiece.BORDER;
      for (int column = 1; column <= size.columns(); column++) {
        int right = column == size.columns() ? PuzzlePiece.BORDER : freshEdge(taken, random);
        int bottom = row == size.rows() ? PuzzlePiece.BORDER : freshEdge(taken, random);
        pieces.add(
            new PuzzlePiece(List.of(above[column - 1], right, bottom, left))
                .turned(random.nextInt(4)));
        above[column - 1] = bottom;
        left = right;
      }
    }
    Collections.shuffle(pieces.subList(1, pieces.size()), random);
    return pieces;
  }

  private static int freshEdge(Set<Integer> taken, Random random) {
    int edge;
    do {
      edge = 1 + random.nextInt(Integer.MAX_VALUE);
    } while (!taken.add(edge));
    return edge;
  }
}
