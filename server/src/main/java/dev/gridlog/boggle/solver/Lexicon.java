package dev.gridlog.boggle.solver;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A word list as a trie, packed one {@code long} a node. Immutable.
 *
 * <p>Nodes are numbered breadth first from the root, 0, so a node's children lie side by side, in
 * alphabetical order. A node holds a bit for each letter that it has a child for, a bit for "a word
 * ends here", and in its upper half, its first child's number. The child for a letter is that
 * number plus the count of bits below the letter's.
 */
public final class Lexicon {
  /** The least heap that a word takes. */
  public static final int WORD_BYTES = 48;

  private static final int NODE_BYTES = 16;

  static final int ROOT = 0;
  static final int NONE = -1;
  static final int LETTERS = (1 << 26) - 1;
  static final int WORD_BIT = 26;

  /** The nodes. Shared with the searches, which must not change them. */
  final long[] nodes;

  private final @Nullable String[] words;

  private Lexicon(long[] nodes, @Nullable String[] words) {
    this.nodes = nodes;
    this.words = words;
  }

  /** The sorted words from {@code from} up to {@code to}, which share their first letters. */
  private record Span(int from, int to, int depth) {}

  /** Takes words of the letters a to z, in any order, with repeats. */
  public static Lexicon of(Collection<String> list) {
    List<String> sorted = list.stream().sorted().distinct().toList();
    LongStream.Builder nodes = LongStream.builder();
    List<@Nullable String> words = new ArrayList<>();
    Queue<Span> waiting = new ArrayDeque<>(List.of(new Span(0, sorted.size(), 0)));
    for (Span span; (span = waiting.poll()) != null; ) {
      int next = span.from();
      boolean isWord = next < span.to() && sorted.get(next).length() == span.depth();
      words.add(isWord ? sorted.get(next++) : null);
      long node =
          (long) (words.size() + waiting.size()) << Integer.SIZE | (isWord ? 1L << WORD_BIT : 0);
      while (next < span.to()) {
        int first = next;
        char letter = sorted.get(first).charAt(span.depth());
        while (next < span.to() && sorted.get(next).charAt(span.depth()) == letter) {
          next++;
        }
        node |= 1L << (letter - 'a');
        waiting.add(new Span(first, next, span.depth() + 1));
      }
      nodes.add(node);
    }
    return new Lexicon(nodes.build().toArray(), words.toArray(String[]::new));
  }

  /** About what a lexicon of these words keeps, with one search. Making it takes twice that. */
  public static long heapBytes(Collection<String> list) {
    long bytes = 0;
    String previous = "";
    for (String word : list.stream().sorted().toList()) {
      int shared = 0;
      while (shared < previous.length() && previous.charAt(shared) == word.charAt(shared)) {
        shared++;
      }
      bytes += WORD_BYTES + word.length() + (long) NODE_BYTES * (word.length() - shared);
      previous = word;
    }
    return bytes;
  }

  public boolean contains(String word) {
    int node = word.matches("[a-z]+") ? follow(ROOT, word) : NONE;
    return node != NONE && isWord(node);
  }

  /** The node that these letters lead to from another, or {@link #NONE}. */
  int follow(int from, String letters) {
    int node = from;
    for (int i = 0; i < letters.length(); i++) {
      int bit = 1 << (letters.charAt(i) - 'a');
      if ((nodes[node] & bit) == 0) {
        return NONE;
      }
      node = firstChild(nodes[node]) + Integer.bitCount((int) nodes[node] & (bit - 1));
    }
    return node;
  }

  static int firstChild(long node) {
    return (int) (node >>> Integer.SIZE);
  }

  boolean isWord(int node) {
    return (nodes[node] >>> WORD_BIT & 1) != 0;
  }

  String word(int node) {
    return Objects.requireNonNull(words[node]);
  }
}
