package dev.gridlog.kakuro.generator;

import java.util.Arrays;

/**
 * The white cells of a grid of up to 31 a side, counted from 0. Each row is an int with a bit a
 * cell, and so is each column, which makes the run through a cell a matter of counting bits.
 */
final class WhiteCells {
  private final int[] rows;
  private final int[] columns;
  private int count;

  /** All white. */
  WhiteCells(int rowCount, int columnCount) {
    rows = new int[rowCount];
    columns = new int[columnCount];
    Arrays.fill(rows, (1 << columnCount) - 1);
    Arrays.fill(columns, (1 << rowCount) - 1);
    count = rowCount * columnCount;
  }

  WhiteCells(WhiteCells other) {
    rows = other.rows.clone();
    columns = other.columns.clone();
    count = other.count;
  }

  /** Takes out a cell that is white. */
  void remove(int row, int column) {
    rows[row] ^= 1 << column;
    columns[column] ^= 1 << row;
    count--;
  }

  int count() {
    return count;
  }

  /** False outside the grid. */
  boolean contains(int row, int column) {
    return row >= 0
        && row < rows.length
        && column >= 0
        && column < columns.length
        && (rows[row] >> column & 1) != 0;
  }

  /** The length of a white cell's across run. */
  int across(int row, int column) {
    return Integer.bitCount(runThrough(rows[row], column));
  }

  int down(int row, int column) {
    return Integer.bitCount(runThrough(columns[column], row));
  }

  /** The ones around a place, as far as the next zero on each side. */
  private static int runThrough(int line, int place) {
    int start = Integer.SIZE - Integer.numberOfLeadingZeros(~line & ((1 << place) - 1));
    // Adding at the start carries through the run, and clears it.
    return line & ~(line + (1 << start));
  }

  int longestRun() {
    return Math.max(longestIn(rows), longestIn(columns));
  }

  private static int longestIn(int[] lines) {
    int longest = 0;
    for (int line : lines) {
      int length = 0;
      for (int ones = line; ones != 0; ones &= ones >> 1) {
        length++;
      }
      longest = Math.max(longest, length);
    }
    return longest;
  }

  /** For each row, a bit for each cell that shares a run with one that {@code fewer} lacks. */
  int[] sharingARunWithLossesOf(WhiteCells fewer) {
    int[] sharing = new int[rows.length];
    for (int row = 0; row < rows.length; row++) {
      for (int lost = rows[row] & ~fewer.rows[row]; lost != 0; lost &= lost - 1) {
        int column = Integer.numberOfTrailingZeros(lost);
        sharing[row] |= runThrough(rows[row], column);
        for (int run = runThrough(columns[column], row); run != 0; run &= run - 1) {
          sharing[Integer.numberOfTrailingZeros(run)] |= 1 << column;
        }
      }
    }
    return sharing;
  }

  /** Whether the cells hang together, and reach the top and the left edge. */
  boolean isWhole() {
    int[] reached = new int[rows.length];
    flood(reached, 0, Integer.lowestOneBit(rows[0]));
    return rows[0] != 0 && columns[0] != 0 && Arrays.equals(reached, rows);
  }

  /** Spreads from some cells of a row along their runs, and from those up and down. */
  private void flood(int[] reached, int row, int from) {
    int added = 0;
    for (int left = from & rows[row] & ~reached[row]; left != 0; left &= ~added) {
      added |= runThrough(rows[row], Integer.numberOfTrailingZeros(left));
    }
    reached[row] |= added;
    if (added != 0 && row + 1 < rows.length) {
      flood(reached, row + 1, added);
    }
    if (added != 0 && row > 0) {
      flood(reached, row - 1, added);
    }
  }
}
