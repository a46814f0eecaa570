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

  public Solver(Lexicon lexicon) {
    this.lexicon = lexicon;
    this.seen = new long[lexicon.nodes.length / Long.SIZE + 1];
  }

  /** How many words of the list are on the grid. */
  public int count(Grid grid) {
    SmallSearch search = smallSearch();
    int hits = search.search(grid);
    return hits == SmallSearch.DECLINED
        ? LargeSearch.search(lexicon, grid).length
        : countDistinct(search.hits, hits);
  }

  private SmallSearch smallSearch() {
    if (small == null) {
      small = new SmallSearch(lexicon);
    }
    return small;
  }

  private int countDistinct(int[] nodes, int count) {
    int distinct = 0;
    for (int i = 0; i < count; i++) {
      int node = nodes[i];
      distinct += (int) (~seen[node >> 6] >>> node) & 1;
      seen[node >> 6] |= 1L << node;
    }
    for (int i = 0; i < count; i++) {
      seen[nodes[i] >> 6] = 0;
    }
    return distinct;
  }

  /** Those with at least so many letters, in alphabetical order. */
  public List<String> words(Grid grid, int minLength) {
    SmallSearch search = smallSearch();
    int hits = search.search(grid);
    return hits == SmallSearch.DECLINED
        ? wordsOnce(lexicon, grid, minLength)
        : spell(lexicon, Arrays.copyOf(search.hits, hits), minLength);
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
        .distinct()
        .toList();
  }
}
