package dev.gridlog.kakuro.generator;

import dev.gridlog.game.Size;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Run;
import dev.gridlog.kakuro.puzzle.Square;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Which cells are white. Every pattern is symmetric under a half turn, connected, and free of
 * one-cell runs. Cells are numbered in reading order, without the clue border. Immutable.
 */
final class CellPattern {
  /** Published boards are 72% white at the median, and seldom under 61%. */
  private static final double LEAST_WHITE = 0.66;

  private static final double LEAST_GOAL = 0.69;
  private static final double MOST_GOAL = 0.74;

  /** More choices make shorter runs. This many gives the mean of published boards, near 3.1. */
  private static final int CELLS_PER_CHOICE = 9;

  private static final int PATIENCE = 60;
  private static final int OVERLONG_COST = 50;

  /** A board with room for it has at least one run this long. */
  private static final int LONG_RUN = 5;

  private final int rows;
  private final int columns;
  private final BitSet white;

  private CellPattern(int rows, int columns, BitSet white) {
    this.rows = rows;
    this.columns = columns;
    this.white = white;
  }

  static CellPattern random(Size size, Random random, TimeLimit limit) {
    while (true) {
      limit.check();
      CellPattern pattern = carve(size.rows() - 1, size.columns() - 1, random);
      int longest = pattern.longestRun();
      boolean roomy = Math.max(pattern.rows, pattern.columns) >= 2 * LONG_RUN - 1;
      if (longest <= Run.MAX_LENGTH && (longest >= LONG_RUN || !roomy)) {
        return pattern;
      }
    }
  }

  /** Blackens an open field, where that does most to break it up, until it looks published. */
  private static CellPattern carve(int rows, int columns, Random random) {
    BitSet all = new BitSet();
    all.set(0, rows * columns);
    CellPattern pattern = new CellPattern(rows, columns, all);
    double goal = LEAST_GOAL + random.nextDouble() * (MOST_GOAL - LEAST_GOAL);
    for (int misses = 0;
        misses < PATIENCE && (pattern.whiteShare() > goal || pattern.isOverlong()); ) {
      CellPattern next = pattern.bestOfAFew(random);
      misses += next.equals(pattern) ? 1 : 0;
      pattern = next;
    }
    return pattern;
  }

  private CellPattern bestOfAFew(Random random) {
    CellPattern best = this;
    double bestGain = 0;
    int openness = openness();
    for (int i = 0; i < Math.max(2, rows * columns / CELLS_PER_CHOICE); i++) {
      CellPattern next = withBlack(random.nextInt(rows * columns));
      int lost = white.cardinality() - next.white.cardinality();

      double gain = lost == 0 ? 0 : (openness - next.openness()) / (double) lost;
      if (gain > bestGain && next.whiteShare() >= LEAST_WHITE && next.isWhole()) {
        best = next;
        bestGain = gain;
      }
    }
    return best;
  }

  /** With the cell black, and its opposite, and any cell that this leaves in a run by itself. */
  private CellPattern withBlack(int cell) {
    CellPattern next = new CellPattern(rows, columns, (BitSet) white.clone());
    next.blacken(cell / columns, cell % columns);
    return next;
  }

  private void blacken(int row, int column) {
    if (isWhite(row, column)) {
      white.clear(row * columns + column);
      blacken(rows - 1 - row, columns - 1 - column);
      for (int step : new int[] {-1, 1}) {
        if (!isWhite(row + 2 * step, column)) {
          blacken(row + step, column);
        }
        if (!isWhite(row, column + 2 * step)) {
          blacken(row, column + step);
        }
      }
    }
  }

  /** Grows where long runs cross, which is where one solution is hardest to force. */
  private int openness() {
    int[] across = runLengths(0, 1);
    int[] down = runLengths(1, 0);
    int total = 0;
    for (int cell = 0; cell < across.length; cell++) {
      total += across[cell] * down[cell];
      total += Math.max(across[cell], down[cell]) > Run.MAX_LENGTH ? OVERLONG_COST : 0;
    }
    return total;
  }

  /** For each cell, the length of its run in one direction. */
  private int[] runLengths(int rowStep, int columnStep) {
    int[] lengths = new int[rows * columns];
    int stride = rowStep * columns + columnStep;
    for (int cell = white.nextSetBit(0); cell >= 0; cell = white.nextSetBit(cell + 1)) {
      if (lengths[cell] == 0) {
        int length = 1;
        while (isWhite(cell / columns + length * rowStep, cell % columns + length * columnStep)) {
          length++;
        }
        for (int i = 0; i < length; i++) {
          lengths[cell + i * stride] = length;
        }
      }
    }
    return lengths;
  }

  private int longestRun() {
    return IntStream.concat(Arrays.stream(runLengths(0, 1)), Arrays.stream(runLengths(1, 0)))
        .max()
        .orElseThrow();
  }

  private boolean isOverlong() {
    return longestRun() > Run.MAX_LENGTH;
  }

  /** Whether the white cells hang together, and reach the top and the left edge. */
  private boolean isWhole() {
    BitSet unreached = (BitSet) white.clone();
    int first = white.nextSetBit(0);
    flood(unreached, first / columns, first % columns);
    return unreached.isEmpty()
        && first < columns
        && IntStream.range(0, rows).anyMatch(row -> isWhite(row, 0));
  }

  private void flood(BitSet unreached, int row, int column) {
    if (isWhite(row, column) && unreached.get(row * columns + column)) {
      unreached.clear(row * columns + column);
      flood(unreached, row - 1, column);
      flood(unreached, row + 1, column);
      flood(unreached, row, column - 1);
      flood(unreached, row, column + 1);
    }
  }

  private double whiteShare() {
    return (double) white.cardinality() / (rows * columns);
  }

  private boolean isWhite(int row, int column) {
    return row >= 0
        && row < rows
        && column >= 0
        && column < columns
        && white.get(row * columns + column);
  }

  /** The pattern inside a black border, with no clues yet. */
  Puzzle blank() {
    List<List<Square>> squares = new ArrayList<>();
    for (int row = -1; row < rows; row++) {
      List<Square> line = new ArrayList<>();
      for (int column = -1; column < columns; column++) {
        line.add(isWhite(row, column) ? Square.EMPTY : Square.BLOCK);
      }
      squares.add(line);
    }
    return new Puzzle(squares);
  }
}
