package dev.gridlog.jigsaw;

import java.util.List;

/**
 * A jigsaw piece. Immutable.
 *
 * @param sides four edges, clockwise from any of them: 0 for the border, or a number that is on
 *     exactly the two edges that meet
 */
public record PuzzlePiece(List<Integer> sides) {
  static final int TOP = 0;
  static final int RIGHT = 1;
  static final int BOTTOM = 2;
  static final int LEFT = 3;
  static final int BORDER = 0;

  public PuzzlePiece {
    sides = List.copyOf(sides);
    if (sides.size() != 4 || sides.stream().anyMatch(edge -> edge < 0)) {
      throw new IllegalArgumentException("a piece has four edges, none negative, not " + sides);
    }
  }

  /** The edge that faces one way after so many quarter turns clockwise. */
  int edge(int facing, int turn) {
    return sides.get(Math.floorMod(facing - turn, 4));
  }

  PuzzlePiece turned(int turn) {
    return new PuzzlePiece(
        List.of(edge(TOP, turn), edge(RIGHT, turn), edge(BOTTOM, turn), edge(LEFT, turn)));
  }

  /** The four edges, as a file has them. */
  @Override
  public String toString() {
    return sides.get(0) + " " + sides.get(1) + " " + sides.get(2) + " " + sides.get(3);
  }
}
