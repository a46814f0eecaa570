package dev.gridlog.kakuro.puzzle;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/** A set of the digits 1 to 9. Bit {@code d - 1} stands for digit {@code d}. */
public record Digits(int bits) {
  public static final Digits NONE = new Digits(0);

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Digits of(Collection<Integer> digits) {
    Digits set = NONE;
    for (int digit : digits) {
      set = set.with(digit);
    }
    return set;
  }

  public Digits with(int digit) {
    if (digit < 1 || digit > 9) {
      throw new IllegalArgumentException("not a digit: " + digit);
    }
    return new Digits(bits | 1 << (digit - 1));
  }

  public Digits plus(Digits other) {
    return new Digits(bits | other.bits);
  }

  public Digits minus(Digits other) {
    return new Digits(bits & ~other.bits);
  }

  public boolean contains(int digit) {
    return (bits >> (digit - 1) & 1) != 0;
  }

  boolean containsAll(Digits other) {
    return (other.bits & ~bits) == 0;
  }

  public int size() {
    return Integer.bitCount(bits);
  }

  public int sum() {
    return ascending().stream().mapToInt(Integer::intValue).sum();
  }

  public boolean isEmpty() {
    return bits == 0;
  }

  @JsonValue
  public List<Integer> ascending() {
    return IntStream.rangeClosed(1, 9).filter(this::contains).boxed().toList();
  }
}
