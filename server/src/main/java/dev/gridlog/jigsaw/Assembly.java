package dev.gridlog.jigsaw;

import static dev.gridlog.jigsaw.PuzzlePiece.BOTTOM;
import static dev.gridlog.jigsaw.PuzzlePiece.LEFT;
import static dev.gridlog.jigsaw.PuzzlePiece.RIGHT;
import static dev.gridlog.jigsaw.PuzzlePiece.TOP;
import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.protocol.Phrase;
import dev.gridlog.protocol.Refusal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A solved jigsaw. A piece that has been turned is known by its top side, numbered as in {@link
 * EdgePairs}; its other sides follow clockwise. From the corner, each edge leads to the next piece.
 */
public final class Assembly {
  /** Why some pieces make no rectangle. */
  public static final class Unsolvable extends IllegalArgumentException {
    private final transient Phrase why;

    Unsolvable(Phrase why) {
      super(why.toString());
      this.why = why;
    }

    public Refusal refusal() {
      return new Refusal(BAD_PUZZLE, why);
    }
  }

  private final List<PuzzlePiece> pieces;
  private final int[] edges;
  private final int[] mates;

  /** The top side of each piece, in reading order. */
  private final int[] tops;

  private final int columns;

  /** Solves the puzzle whose first piece is its top left corner, or throws {@link Unsolvable}. */
  public static Assembly of(List<PuzzlePiece> pieces) {
    return new Assembly(pieces);
  }

  private Assembly(List<PuzzlePiece> pieces) {
    this.pieces = pieces;
    edges = new int[4 * pieces.size()];
    Arrays.setAll(edges, side -> pieces.get(side / 4).edge(side % 4, 0));
    mates = EdgePairs.of(pieces, edges);
    tops = new int[pieces.size()];
    tops[0] = cornerTop();
    int width = 1;
    for (; width < tops.length && across(tops[width - 1], RIGHT) != EdgePairs.NONE; width++) {
      tops[width] = side(across(tops[width - 1], RIGHT), 1);
    }
    columns = width;
    int count = width;
    for (; count < tops.length && across(tops[count - width], BOTTOM) != EdgePairs.NONE; count++) {
      tops[count] = across(tops[count - width], BOTTOM);
    }
    checkWhole(count);
  }

  /** With the border above and to the left, and unless it is alone, a neighbour on the right. */
  private int cornerTop() {
    return IntStream.range(0, 4)
        .filter(top -> edges[top] == 0 && edges[side(top, LEFT)] == 0)
        .boxed()
        .min(Comparator.comparing(top -> edges[side(top, RIGHT)] == 0))
        .orElseThrow(
            () ->
                new Unsolvable(
                    phrase("the piece \"{edges}\" comes first, but is no corner", pieces.get(0))));
  }

  /** Following one edge of each piece has not shown that its other three fit. */
  private void checkWhole(int count) {
    BitSet used = new BitSet();
    for (int place = 0; place < count; place++) {
      int top = tops[place];
      boolean endsRow = (place + 1) % columns == 0;
      if (used.get(top / 4)
          || across(top, TOP)
              != (place < columns ? EdgePairs.NONE : side(tops[place - columns], BOTTOM))
          || across(top, LEFT)
              != (place % columns == 0 ? EdgePairs.NONE : side(tops[place - 1], RIGHT))
          || (across(top, RIGHT) == EdgePairs.NONE) != endsRow
          || (across(top, BOTTOM) == EdgePairs.NONE) != (place + columns >= count)
          || (place == count - 1 && !endsRow)) {
        throw new Unsolvable(
            phrase(
                "the piece \"{edges}\" does not fit at row {row}, column {column}, where its neighbour puts it; is it mirrored?",
                pieces.get(top / 4),
                place / columns + 1,
                place % columns + 1));
      }
      used.set(top / 4);
    }
    if (count < pieces.size()) {
      throw new Unsolvable(
          phrase(
              "the piece \"{edges}\" is left over when the rectangle is complete",
              pieces.get(used.nextClearBit(0))));
    }
  }

  private static int side(int top, int facing) {
    return top / 4 * 4 + (top + facing) % 4;
  }

  private int across(int top, int facing) {
    return mates[side(top, facing)];
  }

  public int rows() {
    return tops.length / columns;
  }

  public int columns() {
    return columns;
  }

  /** The index of the piece at a place in reading order. */
  public int pieceAt(int place) {
    return tops[place] / 4;
  }

  /** Its quarter turns clockwise. */
  public int turnAt(int place) {
    return (4 - tops[place] % 4) % 4;
  }

  PuzzlePiece[][] givenPieces() {
    return arranged(place -> pieces.get(pieceAt(place)));
  }

  /** Each with its top edge first. */
  public PuzzlePiece[][] turnedPieces() {
    return arranged(place -> pieces.get(pieceAt(place)).turned(turnAt(place)));
  }

  private PuzzlePiece[][] arranged(IntFunction<PuzzlePiece> pieceAt) {
    PuzzlePiece[][] grid = new PuzzlePiece[rows()][columns];
    for (int place = 0; place < tops.length; place++) {
      grid[place / columns][place % columns] = pieceAt.apply(place);
    }
    return grid;
  }

  /** Turns the pieces of a solution, which has their places and not their turns. */
  static PuzzlePiece[][] turnInPlace(PuzzlePiece[][] solution) {
    return of(Stream.of(solution).flatMap(Stream::of).toList()).turnedPieces();
  }
}
