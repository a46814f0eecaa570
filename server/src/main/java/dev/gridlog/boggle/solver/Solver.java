package dev.gridlog.boggle.solver;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the distinct words on grids. It keeps its working memory, so it is for one thread. */
public final class Solver {
  private final Lexicon lexicon;

  /** A bit for each trie node, all clear between grids. */
  private final long[] seen;

  private @Nullable SmallSearch small;
  private int[] found = {};

  public Solver(Lexicon lexicon) {
    this.lexicon = lexicon;
    this.seen = new long[lexicon.nodes.length / Long.SIZE + 1];
  }

  /** How many words of the list are on the grid. */
  public int count(Grid grid) {
    if (small == null) {
      small = new SmallSearch(lexicon);
    }
    int hits = small.search(grid);
    if (hits == SmallSearch.DECLINED) {
      found = LargeSearch.search(lexicon, grid);
      return found.length;
    }
    found = small.hits;
    return keepDistinct(hits);
  }

  private int keepDistinct(int hits) {
    int distinct = 0;
    for (int i = 0; i < hits; i++) {
      int node = found[i];
      found[distinct] = node;
      distinct += (int) (~seen[node / Long.SIZE] >>> node) & 1;
      seen[node / Long.SIZE] |= 1L << node;
    }
    for (int i = 0; i < distinct; i++) {
      seen[found[i] / Long.SIZE] = 0;
    }
    return distinct;
  }

  /** Those with at least so many letters, in alphabetical order. */
  public List<String> words(Grid grid, int minLength) {
    int count = count(grid);
    return spell(lexicon, Arrays.copyOf(found, count), minLength);
  }

  /**
   * The same for a single grid, on any thread, without the working memory that pays off on many.
   */
  public static List<String> wordsOnce(Lexicon lexicon, Grid grid, int minLength) {
    return spell(lexicon, LargeSearch.search(lexicon, grid), minLength);
  }

  private static List<String> spell(Lexicon lexicon, int[] nodes, int minLength) {
    return IntStream.of(nodes)
        .mapToObj(lexicon::word)
        .filter(word -> word.length() >= minLength)
        .sorted()
        .toList();
  }
}
