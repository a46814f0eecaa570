package dev.gridlog.boggle.solver;

/**
 * The fast search, for a grid that fits a {@link SmallGrid}. For one thread.
 *
 * <p>A recursive search spends its time on branches that the processor cannot guess. This one has a
 * single loop over a queue of paths. Each turn extends the first path by one cell, and moves on
 * once that path has no more cells to try. The longer path is always written; if it has nowhere to
 * go it is overwritten, because the end of the queue does not move past it.
 */
final class SmallSearch {
  /** What {@link #search} returns for a grid that is not for it. */
  static final int DECLINED = -1;

  /** Several times the steps of the richest known board. Only a degenerate one needs more. */
  private static final int STEPS = 1 << 17;

  private final long[] nodes;
  private final SmallGrid board;

  // A path: its trie node, its cells, and the cells that it has yet to go on to.
  private final long[] pathNodes = new long[STEPS];
  private final long[] pathCells = new long[STEPS];
  private final long[] pathNext = new long[STEPS];

  /** The node of each path that spells a word. A word can come more than once. */
  final int[] hits = new int[STEPS];

  SmallSearch(Lexicon lexicon) {
    this.nodes = lexicon.nodes;
    this.board = new SmallGrid(lexicon.alphabet);
  }

  /** Fills {@link #hits} and returns their number, or {@link #DECLINED}. */
  int search(Grid grid) {
    if (!board.load(grid)) {
      return DECLINED;
    }
    pathNodes[0] = nodes[Lexicon.ROOT];
    pathCells[0] = 0;
    pathNext[0] = board.cellsWith(TrieNode.letters(pathNodes[0])) & board.starts();
    int end = oneIfAny(pathNext[0]);
    int hitCount = 0;
    for (int path = 0, steps = 0; path < end; steps++) {
      if (steps == STEPS - 1) {
        return DECLINED;
      }
      long parent = pathNodes[path];
      long cells = pathCells[path];
      long next = pathNext[path];
      long others = next & (next - 1);
      pathNext[path] = others;
      path += 1 - oneIfAny(others);

      int cell = Long.numberOfTrailingZeros(next) & (Long.SIZE - 1);
      int child = TrieNode.child(parent, board.lettersBefore(cell));
      long node = nodes[child];
      hits[hitCount] = child;
      hitCount += TrieNode.oneIfWord(node) & board.oneIfEndsTile(cell);

      long onward = board.cellsWith(TrieNode.letters(node)) & board.successors(cell) & ~cells;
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
}
