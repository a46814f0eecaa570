package dev.gridlog.jigsaw;

import static dev.gridlog.protocol.Phrase.phrase;

import java.util.Arrays;
import java.util.List;

/**
 * Pairs up the sides that have the same edge. A side is numbered {@code 4 * piece + index}. The
 * hash table holds only sides, and looks their edges up. On a million pieces, even a primitive map
 * of edges to sides makes the solver a third slower.
 */
final class EdgePairs {
  /** The mate of a side on the border. */
  static final int NONE = -1;

  private EdgePairs() {}

  /** For each side, the one that it meets. Throws if an edge is not on exactly two pieces. */
  static int[] of(List<PuzzlePiece> pieces, int[] edges) {
    int[] mates = new int[edges.length];
    Arrays.fill(mates, NONE);
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(edges.length);
    int[] firstSides = new int[1 << bits];
    Arrays.fill(firstSides, NONE);
    for (int side = 0; side < edges.length; side++) {
      if (edges[side] == PuzzlePiece.BORDER) {
        continue;
      }
      // Multiplying by the golden ratio spreads edges that are numbered in order.
      int slot = (edges[side] * 0x9E3779B9) >>> (Integer.SIZE - bits);
      while (firstSides[slot] != NONE && edges[firstSides[slot]] != edges[side]) {
        slot = (slot + 1) & (firstSides.length - 1);
      }
      int first = firstSides[slot];
      if (first == NONE) {
        firstSides[slot] = side;
      } else if (mates[first] != NONE || first / 4 == side / 4) {
        throw new Assembly.Unsolvable(
            first / 4 == side / 4
                ? phrase(
                    "the piece \"{edges}\" has the edge {edge} twice",
                    pieces.get(side / 4),
                    edges[side])
                : phrase(
                    "the piece \"{edges}\" has the edge {edge} as well as two other pieces",
                    pieces.get(side / 4),
                    edges[side]));
      } else {
        mates[first] = side;
        mates[side] = first;
      }
    }
    for (int side = 0; side < edges.length; side++) {
      if (edges[side] != PuzzlePiece.BORDER && mates[side] == NONE) {
        throw new Assembly.Unsolvable(
            phrase(
                "the piece \"{edges}\" is the only one with the edge {edge}: a piece is missing, extra or mistyped",
                pieces.get(side / 4),
                edges[side]));
      }
    }
    return mates;
  }
}
