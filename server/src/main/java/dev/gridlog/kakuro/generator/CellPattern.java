package dev.gridlog.kakuro.generator;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Size;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Run;
import dev.gridlog.kakuro.puzzle.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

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
  private final WhiteCells white;

  private CellPattern(int rows, int columns, WhiteCells white) {
    this.rows = rows;
    this.columns = columns;
    this.white = white;
  }

  static CellPattern random(Size size, Random random, TimeLimit limit) {
    while (true) {
      limit.check();
      CellPattern pattern = carve(size.rows() - 1, size.columns() - 1, random);
      int longest = pattern.white.longestRun();
      boolean roomy = Math.max(pattern.rows, pattern.columns) >= 2 * LONG_RUN - 1;
      if (longest <= Run.MAX_LENGTH && (longest >= LONG_RUN || !roomy)) {
        return pattern;
      }
    }
  }

  /** Blackens an open field, where that does most to break it up, until it looks published. */
  private static CellPattern carve(int rows, int columns, Random random) {
    CellPattern pattern = new CellPattern(rows, columns, new WhiteCells(rows, columns));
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
    for (int i = 0; i < Math.max(2, rows * columns / CELLS_PER_CHOICE); i++) {
      int cell = random.nextInt(rows * columns);
      if (!white.contains(cell / columns, cell % columns)) {
        continue;
      }
      CellPattern next = withBlack(cell);
      double gain = opennessLostIn(next) / (double) (white.count() - next.white.count());
      if (gain > bestGain && next.whiteShare() >= LEAST_WHITE && next.white.isWhole()) {
        best = next;
        bestGain = gain;
      }
    }
    return best;
  }

  /** With the cell black, and its opposite, and any cell that this leaves in a run by itself. */
  private CellPattern withBlack(int cell) {
    CellPattern next = new CellPattern(rows, columns, new WhiteCells(white));
    next.blacken(cell / columns, cell % columns);
    return next;
  }

  private void blacken(int row, int column) {
    if (white.contains(row, column)) {
      white.remove(row, column);
      blacken(rows - 1 - row, columns - 1 - column);
      for (int step : new int[] {-1, 1}) {
        if (!white.contains(row + 2 * step, column)) {
          blacken(row + step, column);
        }
        if (!white.contains(row, column + 2 * step)) {
          blacken(row, column + step);
        }
      }
    }
  }

  /** How much less open a pattern with more black cells is. */
  private int opennessLostIn(CellPattern next) {
    int[] changed = white.sharingARunWithLossesOf(next.white);
    int lost = 0;
    for (int row = 0; row < rows; row++) {
      for (int cells = changed[row]; cells != 0; cells &= cells - 1) {
        int column = Integer.numberOfTrailingZeros(cells);
        lost += openness(row, column) - next.openness(row, column);
      }
    }
    return lost;
  }

  /** Grows where long runs cross, which is where one solution is hardest to force. */
  private int openness(int row, int column) {
    if (!white.contains(row, column)) {
      return 0;
    }
    int across = white.across(row, column);
    int down = white.down(row, column);
    return across * down + (Math.max(across, down) > Run.MAX_LENGTH ? OVERLONG_COST : 0);
  }

  private boolean isOverlong() {
    return white.longestRun() > Run.MAX_LENGTH;
  }

  private double whiteShare() {
    return (double) white.count() / (rows * columns);
  }

  /** The pattern inside a black border, with no clues yet. */
  Puzzle blank() {
    List<List<Square>> squares = new ArrayList<>();
    for (int row = -1; row < rows; row++) {
      List<Square> line = new ArrayList<>();
      for (int column = -1; column < columns; column++) {
        line.add(white.contains(row, column) ? Square.EMPTY : Square.BLOCK);
      }
      squares.add(line);
    }
    return new Puzzle(squares);
  }
}
