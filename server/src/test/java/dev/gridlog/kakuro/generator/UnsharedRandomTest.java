package dev.gridlog.kakuro.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class UnsharedRandomTest {
  @Property(tries = 100)
  void drawsWhatRandomDraws(@ForAll long seed) {
    Random expected = new Random(seed);
    Random actual = new UnsharedRandom(seed);
    for (int bound = 1; bound < 20; bound++) {
      assertThat(actual.nextInt(bound)).isEqualTo(expected.nextInt(bound));
      assertThat(actual.nextDouble()).isEqualTo(expected.nextDouble());
      assertThat(actual.nextBoolean()).isEqualTo(expected.nextBoolean());
    }
  }
}
