package dev.gridlog.kakuro.solver;

import java.util.Arrays;

/**
 * Runs that wait to be looked at, a bit each. Unlike a {@code BitSet} it never grows, and it can
 * add a run on a condition without a branch, which the processor would often guess wrong.
 */
final class RunSet {
  static final int NONE = -1;

  private final long[] words;

  RunSet(int runCount) {
    words = new long[runCount / Long.SIZE + 1];
  }

  void add(int run) {
    words[run >> 6] |= 1L << run;
  }

  /** Adds the run unless {@code digits} is empty. */
  void addIfAny(int run, int digits) {
    words[run >> 6] |= (long) (-digits >>> 31) << run;
  }

  /** Adds the runs from 0 up to the count. */
  void addFirst(int count) {
    Arrays.fill(words, 0, count >> 6, -1L);
    words[count >> 6] |= (1L << count) - 1;
  }

  void remove(int run) {
    words[run >> 6] &= ~(1L << run);
  }

  /** Takes out the first run from this one on, going round to the start, or returns NONE. */
  int takeFrom(int from) {
    int word = from >> 6;
    long bits = words[word] & -1L << from;
    for (int left = words.length; bits == 0; left--) {
      if (left == 0) {
        return NONE;
      }
      word = word + 1 == words.length ? 0 : word + 1;
      bits = words[word];
    }
    words[word] ^= Long.lowestOneBit(bits);
    return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
  }
}
