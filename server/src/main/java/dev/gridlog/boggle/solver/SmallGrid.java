package dev.gridlog.boggle.solver;

import java.util.Arrays;
import java.util.List;

/**
 * A grid of up to 64 cells, where a set of cells is one {@code long}. It is loaded with one grid
 * after another. For one thread.
 *
 * <p>A cell holds one letter. A tile of several is a chain of cells: a path enters at the first,
 * has no way on but the next, and can end or leave only at the last. So the search needs no case
 * for it. A tile's first cell has the tile's number, and the others are numbered after all the
 * tiles.
 */
final class SmallGrid {
  private static final int MAX_CELLS = Long.SIZE;

  /** Letters are looked up a byte at a time. */
  private static final int SUBSETS = 1 << Byte.SIZE;

  private final Alphabet alphabet;
  private final long[] tileNeighbours = new long[MAX_CELLS];
  private final long[] successors = new long[MAX_CELLS];
  private final int[] lettersBefore = new int[MAX_CELLS];
  private final int[] endsTile = new int[MAX_CELLS];
  private final long[] cellsOfLetter = new long[Alphabet.MAX_LETTERS];

  /**
   * For each eight letters and each subset of those present, the cells that hold one of the subset.
   */
  private final long[] cellsOfLetters = new long[Integer.BYTES * SUBSETS];

  private int lettersPresent;
  private int rows;
  private int columns;

  SmallGrid(Alphabet alphabet) {
    this.alphabet = alphabet;
  }

  /** Returns false if the grid needs too many cells. */
  boolean load(Grid grid) {
    List<String> tiles = grid.tiles();
    if (tiles.size() > MAX_CELLS) {
      return false;
    }
    if (grid.rows() != rows || grid.columns() != columns) {
      findNeighbours(grid);
    }
    Arrays.fill(cellsOfLetter, 0);
    lettersPresent = 0;
    int cellCount = tiles.size();
    for (int tile = 0; tile < tiles.size(); tile++) {
      String letters = tiles.get(tile);
      int cell = tile;
      for (int i = 0; i < letters.length(); i++) {
        if (i > 0) {
          if (cellCount == MAX_CELLS) {
            return false;
          }
          successors[cell] = 1L << cellCount;
          endsTile[cell] = 0;
          cell = cellCount++;
        }
        write(cell, alphabet.numberOf(letters.charAt(i)));
      }
      successors[cell] = tileNeighbours[tile];
      endsTile[cell] = 1;
    }
    tabulateSubsets();
    return true;
  }

  private void write(int cell, int letter) {
    if (letter != Alphabet.ABSENT) {
      lettersPresent |= 1 << letter;
      cellsOfLetter[letter] |= 1L << cell;
      lettersBefore[cell] = TrieNode.lettersBefore(letter);
    }
  }

  private void tabulateSubsets() {
    for (int group = 0; group < Integer.BYTES; group++) {
      int present = lettersPresent >>> (group * Byte.SIZE) & 0xFF;
      int start = group * SUBSETS;
      // This counts up through the subsets. Each is an earlier one with its lowest letter added.
      for (int subset = 0; (subset = (subset - present) & present) != 0; ) {
        int lowest = group * Byte.SIZE + Integer.numberOfTrailingZeros(subset);
        cellsOfLetters[start + subset] =
            cellsOfLetters[start + (subset & (subset - 1))] | cellsOfLetter[lowest];
      }
    }
  }

  private void findNeighbours(Grid grid) {
    rows = grid.rows();
    columns = grid.columns();
    Arrays.fill(tileNeighbours, 0);
    for (int tile = 0; tile < rows * columns; tile++) {
      for (int direction = 0; direction < 8; direction++) {
        int neighbour = grid.neighbour(tile, direction);
        tileNeighbours[tile] |= neighbour < 0 ? 0 : 1L << neighbour;
      }
    }
  }

  /** The cells at which a path can begin. */
  long starts() {
    return -1L >>> (MAX_CELLS - rows * columns);
  }

  /** The cells that a path can go on to. */
  long successors(int cell) {
    return successors[cell];
  }

  /** The cell's letter, as {@link TrieNode#child} takes it. */
  int lettersBefore(int cell) {
    return lettersBefore[cell];
  }

  int oneIfEndsTile(int cell) {
    return endsTile[cell];
  }

  /** The cells that hold any of these letters. */
  long cellsWith(int wanted) {
    int letters = wanted & lettersPresent;
    return cellsOfLetters[letters & 0xFF]
        | cellsOfLetters[SUBSETS + (letters >>> 8 & 0xFF)]
        | cellsOfLetters[2 * SUBSETS + (letters >>> 16 & 0xFF)]
        | cellsOfLetters[3 * SUBSETS + (letters >>> 24)];
  }
}
