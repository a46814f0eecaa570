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

  private final @Nullable String[] words;

  private Lexicon(Alphabet alphabet, long[] nodes, @Nullable String[] words) {
    this.alphabet = alphabet;
    this.nodes = nodes;
    this.words = words;
  }

  /** The sorted words from {@code from} up to {@code to}, which share their first letters. */
  private record Span(int from, int to, int depth) {}

  /**
   * Takes words in any order, with repeats. A letter is one {@code char}.
   *
   * @throws IllegalArgumentException if they use more than 32 different letters
   */
  public static Lexicon of(Collection<String> list) {
    List<String> sorted = list.stream().sorted().distinct().toList();
    Alphabet alphabet = new Alphabet(sorted);
    LongStream.Builder nodes = LongStream.builder();
    List<@Nullable String> words = new ArrayList<>();
    Queue<Span> waiting = new ArrayDeque<>(List.of(new Span(0, sorted.size(), 0)));
    for (Span span; (span = waiting.poll()) != null; ) {
      int next = span.from();
      boolean isWord = next < span.to() && sorted.get(next).length() == span.depth();
      words.add(isWord ? sorted.get(next++) : null);
      int firstChild = words.size() + waiting.size();
      int letters = 0;
      while (next < span.to()) {
        int first = next;
        char letter = sorted.get(first).charAt(span.depth());
        while (next < span.to() && sorted.get(next).charAt(span.depth()) == letter) {
          next++;
        }
        letters |= 1 << alphabet.numberOf(letter);
        waiting.add(new Span(first, next, span.depth() + 1));
      }
      nodes.add(TrieNode.of(letters, isWord, firstChild));
    }
    return new Lexicon(alphabet, nodes.build().toArray(), words.toArray(String[]::new));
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
    return Objects.requireNonNull(words[node]);
  }
}
