package dev.gridlog.jigsaw;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Puts an edge-matching jigsaw together, in time that is linear in its pieces. Immutable. */
public final class JigsawPuzzle {
  private final List<PuzzlePiece> pieces = new ArrayList<>();

  /**
   * @param firstPiece goes to the top left corner
   * @param pieces the others, with or without the first
   */
  public JigsawPuzzle(PuzzlePiece firstPiece, Set<PuzzlePiece> pieces) {
    this.pieces.add(firstPiece);
    // The two pieces of a 1×2 puzzle can be equal. No others can.
    boolean isTwin =
        pieces.size() == 1 && Collections.frequency(firstPiece.sides(), PuzzlePiece.BORDER) == 3;
    pieces.stream().filter(piece -> isTwin || !piece.equals(firstPiece)).forEach(this.pieces::add);
  }

  /**
   * Returns the given pieces in their rows. A puzzle that is one piece wide is a single row.
   *
   * @throws IllegalArgumentException naming a piece, if they do not make a rectangle
   */
  public PuzzlePiece[][] solve() {
    return Assembly.of(pieces).givenPieces();
  }

  /** Draws a solution on standard output, with each piece turned so that matching edges touch. */
  public void printSolution(PuzzlePiece[][] solution) {
    Drawing.lines(Assembly.turnInPlace(solution)).forEach(System.out::println);
  }
}
