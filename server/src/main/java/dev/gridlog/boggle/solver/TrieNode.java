package dev.gridlog.boggle.solver;

/**
 * A node of the {@link Lexicon}, packed in a {@code long}. The lower half has a bit for each letter
 * that it has a child for. Above that come a bit for "a word ends here" and its first child's
 * number.
 *
 * <p>A node's children lie side by side in the order of their letters, so the child for a letter is
 * the first child plus the count of bits below the letter's.
 */
final class TrieNode {
  private static final int WORD_BIT = Alphabet.MAX_LETTERS;
  private static final int FIRST_CHILD = WORD_BIT + 1;

  private TrieNode() {}

  static long of(int letters, boolean isWord, int firstChild) {
    return (long) firstChild << FIRST_CHILD
        | (isWord ? 1L << WORD_BIT : 0)
        | Integer.toUnsignedLong(letters);
  }

  /** The letters that the node has a child for. */
  static int letters(long node) {
    return (int) node;
  }

  static int oneIfWord(long node) {
    return (int) (node >>> WORD_BIT) & 1;
  }

  /** The set that {@link #child} takes to stand for a letter. */
  static int lettersBefore(int letter) {
    return (1 << letter) - 1;
  }

  /** The number of the child for one of the node's letters. */
  static int child(long node, int lettersBefore) {
    return (int) (node >>> FIRST_CHILD) + Integer.bitCount(letters(node) & lettersBefore);
  }
}
