package dev.gridlog.kakuro.generator;

import java.util.Random;

/**
 * The numbers of {@link Random}, whose sequence the JDK promises never to change, without the
 * atomic update that lets threads share one. For one thread.
 */
final class UnsharedRandom extends Random {
  private static final long serialVersionUID = 1;

  // As the specification of Random gives them.
  private static final long MULTIPLIER = 0x5DEECE66DL;
  private static final long INCREMENT = 11;
  private static final int BITS = 48;

  private long state;

  UnsharedRandom(long seed) {
    super(seed);
    state = seed ^ MULTIPLIER;
  }

  @Override
  protected int next(int bits) {
    state = (state * MULTIPLIER + INCREMENT) & ((1L << BITS) - 1);
    return (int) (state >>> (BITS - bits));
  }
}
