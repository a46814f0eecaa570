package dev.gridlog.boggle.solver;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;

/** The letters that a word list uses, numbered from 0 in the order of their codes. Immutable. */
final class Alphabet {
  /** So that a set of letters is one {@code int}. */
  static final int MAX_LETTERS = Integer.SIZE;

  /** In place of a number, for a letter that no word has. */
  static final int ABSENT = -1;

  private final byte[] numbers;
  private final int size;

  Alphabet(Collection<String> words) {
    BitSet letters = new BitSet();
    words.forEach(word -> word.chars().forEach(letters::set));
    size = letters.cardinality();
    if (size > MAX_LETTERS) {
      throw new IllegalArgumentException(
          "a word list may use %d different letters, not %d".formatted(MAX_LETTERS, size));
    }
    numbers = new byte[letters.length()];
    Arrays.fill(numbers, (byte) ABSENT);
    byte next = 0;
    for (int letter : letters.stream().toArray()) {
      numbers[letter] = next++;
    }
  }

  int size() {
    return size;
  }

  /** The letter's number, or {@link #ABSENT}. */
  int numberOf(char letter) {
    return letter < numbers.length ? numbers[letter] : ABSENT;
  }
}
