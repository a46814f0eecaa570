package dev.gridlog.boggle.solver;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * A word list as a trie of {@link TrieNode}s, numbered breadth first from the root, 0. Immutable.
 */
public final class Lexicon {
  /** The least heap that a word takes. */
  public static final int WORD_BYTES = 48;

  private static final int NODE_BYTES = 16;

  static final int ROOT = 0;
  static final int NONE = -1;

  final Alphabet alphabet;

  /** The nodes. Shared with the searches, which must not change them. */
  final long[] nodes;

  private final List<String> words;

  /** For each node at which a word ends, its place in the list. */
  private final int[] places;

  /**
   * Sorted words give the nodes depth first, and within one depth in the order that is wanted. So
   * sorting those by depth numbers them breadth first.
   */
  private Lexicon(List<String> sorted, Alphabet alphabet) {
    this.alphabet = alphabet;
    this.words = sorted;
    IntArrayList depths = IntArrayList.from(0);
    IntArrayList letters = IntArrayList.from(0);
    IntArrayList ends = IntArrayList.from(NONE);
    IntArrayList path = IntArrayList.from(ROOT);
    IntArrayList startOfDepth = IntArrayList.from(0, 1);
    String previous = "";
    for (int place = 0; place < sorted.size(); place++) {
      String word = sorted.get(place);
      path.elementsCount = sharedLetters(previous, word) + 1;
      for (int depth = path.size(); depth <= word.length(); depth++) {
        letters.buffer[path.get(depth - 1)] |= 1 << alphabet.numberOf(word.charAt(depth - 1));
        path.add(depths.size());
        depths.add(depth);
        letters.add(0);
        ends.add(NONE);
        startOfDepth.resize(Math.max(startOfDepth.size(), depth + 2));
        startOfDepth.buffer[depth + 1]++;
      }
      ends.set(path.get(word.length()), place);
      previous = word;
    }
    Arrays.parallelPrefix(startOfDepth.buffer, Integer::sum);
    nodes = new long[depths.size()];
    places = new int[nodes.length];
    for (int i = 0; i < nodes.length; i++) {
      int node = startOfDepth.buffer[depths.get(i)]++;
      nodes[node] = letters.get(i);
      places[node] = ends.get(i);
    }
    for (int node = 0, firstChild = 1; node < nodes.length; node++) {
      nodes[node] = TrieNode.of((int) nodes[node], places[node] != NONE, firstChild);
      firstChild += Integer.bitCount(TrieNode.letters(nodes[node]));
    }
  }

  private static int sharedLetters(String one, String other) {
    int shared = 0;
    while (shared < Math.min(one.length(), other.length())
        && one.charAt(shared) == other.charAt(shared)) {
      shared++;
    }
    return shared;
  }

  /**
   * Takes words in any order, with repeats. A letter is one {@code char}.
   *
   * @throws IllegalArgumentException if they use more than 32 different letters
   */
  public static Lexicon of(Collection<String> list) {
    List<String> sorted = list.stream().sorted().distinct().toList();
    return new Lexicon(sorted, new Alphabet(sorted));
  }

  /** It keeps the list, which has each word once, in order, and in these letters alone. */
  public static Lexicon ofSorted(List<String> sorted, String letters) {
    return new Lexicon(sorted, new Alphabet(List.of(letters)));
  }

  /** About what a lexicon of these words keeps, with one search. Making it takes twice that. */
  public static long heapBytes(Collection<String> list) {
    long bytes = 0;
    String previous = "";
    for (String word : list.stream().sorted().toList()) {
      int shared = sharedLetters(previous, word);
      bytes += WORD_BYTES + word.length() + (long) NODE_BYTES * (word.length() - shared);
      previous = word;
    }
    return bytes;
  }

  public boolean contains(String word) {
    int node = follow(ROOT, word);
    return node != NONE && isWord(node);
  }

  /** The node that these letters lead to from another, or {@link #NONE}. */
  int follow(int from, String letters) {
    int node = from;
    for (int i = 0; i < letters.length(); i++) {
      int letter = alphabet.numberOf(letters.charAt(i));
      if (letter == Alphabet.ABSENT || (TrieNode.letters(nodes[node]) >>> letter & 1) == 0) {
        return NONE;
      }
      node = TrieNode.child(nodes[node], TrieNode.lettersBefore(letter));
    }
    return node;
  }

  boolean isWord(int node) {
    return TrieNode.oneIfWord(nodes[node]) != 0;
  }

  String word(int node) {
    return words.get(places[node]);
  }
}
