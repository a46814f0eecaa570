package dev.gridlog.boggle.solver;

import java.util.Arrays;
import java.util.List;

/**
 * The fast search, for grids of up to 64 one-letter tiles, where a set of cells is one {@code
 * long}. For one thread.
 *
 * <p>A recursive search spends its time on branches that the processor cannot guess. This one has a
 * single loop over a queue of paths. Each turn extends a path by one cell, and always writes both
 * the longer path and what is left of the shorter one; a path with nowhere to go is overwritten,
 * because the end of the queue does not move past it.
 */
final class SmallSearch {
  /** What {@link #search} returns for a grid that is not for it. */
  static final int DECLINED = -1;

  /** Several times the steps of the richest known board. Only a degenerate one needs more. */
  private static final int STEPS = 1 << 17;

  /** Letters are looked up seven at a time. */
  private static final int GROUP_BITS = 7;

  private static final int GROUP = 1 << GROUP_BITS;
  private static final int GROUPS = 4;

  private final long[] nodes;

  // A path: its trie node, its cells, and the cells that it has yet to go on to.
  private final long[] pathNodes = new long[STEPS];
  private final long[] pathCells = new long[STEPS];
  private final long[] pathNext = new long[STEPS];

  /** The node of each path that spells a word. A word can come more than once. */
  final int[] hits = new int[STEPS];

  private final long[] neighbours = new long[Long.SIZE];
  private final int[] earlierLetters = new int[Long.SIZE];
  private final long[] cellsOfLetter = new long[GROUPS * GROUP_BITS];

  /** For each group of letters and each subset of it, the cells that hold one of them. */
  private final long[] cellsOfLetters = new long[GROUPS * GROUP];

  private int rows;
  private int columns;

  SmallSearch(Lexicon lexicon) {
    this.nodes = lexicon.nodes;
  }

  /** Fills {@link #hits} and returns their number, or {@link #DECLINED}. */
  int search(Grid grid) {
    if (!prepare(grid)) {
      return DECLINED;
    }
    pathNodes[0] = nodes[Lexicon.ROOT];
    pathCells[0] = 0;
    pathNext[0] = cellsWith(pathNodes[0]);
    int end = oneIfAny(pathNext[0]);
    int hitCount = 0;
    for (int path = 0; path < end; path++) {
      if (end >= STEPS - 2) {
        return DECLINED;
      }
      long parent = pathNodes[path];
      long cells = pathCells[path];
      long next = pathNext[path];
      long others = next & (next - 1);
      pathNodes[end] = parent;
      pathCells[end] = cells;
      pathNext[end] = others;
      end += oneIfAny(others);

      int cell = Long.numberOfTrailingZeros(next) & (Long.SIZE - 1);
      int child =
          Lexicon.firstChild(parent) + Integer.bitCount((int) parent & earlierLetters[cell]);
      long node = nodes[child];
      hits[hitCount] = child;
      hitCount += (int) (node >>> Lexicon.WORD_BIT) & 1;

      long onward = cellsWith(node) & neighbours[cell] & ~cells;
      pathNodes[end] = node;
      pathCells[end] = cells | (next ^ others);
      pathNext[end] = onward;
      end += oneIfAny(onward);
    }
    return hitCount;
  }

  private static int oneIfAny(long cells) {
    return (int) ((cells | -cells) >>> (Long.SIZE - 1));
  }

  /** The cells whose letter the node has a child for. */
  private long cellsWith(long node) {
    int letters = (int) node & Lexicon.LETTERS;
    return cellsOfLetters[letters & (GROUP - 1)]
        | cellsOfLetters[GROUP + (letters >>> GROUP_BITS & (GROUP - 1))]
        | cellsOfLetters[2 * GROUP + (letters >>> (2 * GROUP_BITS) & (GROUP - 1))]
        | cellsOfLetters[3 * GROUP + (letters >>> (3 * GROUP_BITS))];
  }

  private boolean prepare(Grid grid) {
    List<String> tiles = grid.tiles();
    if (tiles.size() > Long.SIZE) {
      return false;
    }
    Arrays.fill(cellsOfLetter, 0);
    for (int cell = 0; cell < tiles.size(); cell++) {
      String tile = tiles.get(cell);
      if (tile.length() > 1) {
        return false;
      } else if (!tile.isEmpty()) {
        cellsOfLetter[tile.charAt(0) - 'a'] |= 1L << cell;
        earlierLetters[cell] = (1 << (tile.charAt(0) - 'a')) - 1;
      }
    }
    for (int letter = 0; letter < 26; letter++) {
      // The subsets whose last letter is this one are the earlier subsets, with its cells added.
      int group = letter / GROUP_BITS * GROUP;
      int earlier = 1 << (letter % GROUP_BITS);
      for (int subset = 0; subset < earlier; subset++) {
        cellsOfLetters[group + earlier + subset] =
            cellsOfLetters[group + subset] | cellsOfLetter[letter];
      }
    }
    if (grid.rows() != rows || grid.columns() != columns) {
      findNeighbours(grid);
    }
    return true;
  }

  private void findNeighbours(Grid grid) {
    rows = grid.rows();
    columns = grid.columns();
    Arrays.fill(neighbours, 0);
    for (int cell = 0; cell < rows * columns; cell++) {
      for (int direction = 0; direction < 8; direction++) {
        int neighbour = grid.neighbour(cell, direction);
        neighbours[cell] |= neighbour < 0 ? 0 : 1L << neighbour;
      }
    }
  }
}
