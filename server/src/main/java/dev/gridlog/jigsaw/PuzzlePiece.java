package dev.gridlog.jigsaw;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A jigsaw piece. Immutable, and equal to another with the same sides in the same order. */
public final class PuzzlePiece {
  static final int TOP = 0;
  static final int RIGHT = 1;
  static final int BOTTOM = 2;
  static final int LEFT = 3;
  static final int BORDER = 0;

  // Not a list: in a large puzzle, fetching boxed edges from memory is most of the solver's time.
  private final int top;
  private final int right;
  private final int bottom;
  private final int left;

  /**
   * Makes a piece.
   *
   * @param sides four edges, clockwise from any of them: 0 for the border, or a number that is on
   *     exactly the two edges that meet
   */
  public PuzzlePiece(List<Integer> sides) {
    if (sides.size() != 4 || Collections.min(sides) < 0) {
      throw new IllegalArgumentException("a piece has four edges, none negative, not " + sides);
    }
    top = sides.get(TOP);
    right = sides.get(RIGHT);
    bottom = sides.get(BOTTOM);
    left = sides.get(LEFT);
  }

  public List<Integer> sides() {
    return List.of(top, right, bottom, left);
  }

  /** The edge that faces one way after so many quarter turns clockwise. */
  int edge(int facing, int turn) {
    return switch (Math.floorMod(facing - turn, 4)) {
      case TOP -> top;
      case RIGHT -> right;
      case BOTTOM -> bottom;
      default -> left;
    };
  }

  PuzzlePiece turned(int turn) {
    return new PuzzlePiece(
        List.of(edge(TOP, turn), edge(RIGHT, turn), edge(BOTTOM, turn), edge(LEFT, turn)));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PuzzlePiece it
        && top == it.top
        && right == it.right
        && bottom == it.bottom
        && left == it.left;
  }

  @Override
  public int hashCode() {
    return Objects.hash(top, right, bottom, left);
  }

  /** The four edges, as a file has them. */
  @Override
  public String toString() {
    return top + " " + right + " " + bottom + " " + left;
  }
}
