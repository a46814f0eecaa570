package dev.gridlog.kakuro.deduction;

import dev.gridlog.kakuro.puzzle.Run;
import dev.gridlog.kakuro.solver.Masks;
import dev.gridlog.kakuro.solver.Network;

/**
 * What a person sees in one run: the digits placed, the sum that is left, and the candidates of its
 * empty cells, which are numbered from 0. It is refilled for each run, since the generator looks at
 * millions.
 */
public final class OpenRun {
  private final int[] cells = new int[Run.MAX_LENGTH];
  private final int[] options = new int[Run.MAX_LENGTH];
  private int size;
  private int placed;
  private int rest;

  public OpenRun look(Network network, int run, int[] digits, int[] candidates) {
    size = 0;
    placed = 0;
    for (int cell : network.members(run)) {
      if (digits[cell] == 0) {
        cells[size] = cell;
        options[size++] = candidates[cell];
      } else {
        placed |= Masks.of(digits[cell]);
      }
    }
    int sum = network.sum(run);
    rest = sum == Masks.ANY_SUM ? sum : sum - Masks.sum(placed);
    return this;
  }

  public int size() {
    return size;
  }

  public int cell(int index) {
    return cells[index];
  }

  public int indexOf(int cell) {
    int index = 0;
    while (cells[index] != cell) {
      index++;
    }
    return index;
  }

  public int options(int index) {
    return options[index];
  }

  public int placed() {
    return placed;
  }

  /** What the empty cells must add up to, or {@link Masks#ANY_SUM}. */
  public int rest() {
    return rest;
  }

  public boolean hasSum() {
    return rest != Masks.ANY_SUM;
  }

  /** The sets that make the rest of the sum, some of which may repeat a placed digit. */
  public int[] sets() {
    return Masks.sets(size, rest);
  }

  public boolean repeatsNothing(int set) {
    return (set & placed) == 0;
  }

  /** Whether each cell has a digit of the set, and each digit of the set has a cell. */
  public boolean canSupply(int set) {
    int supplied = 0;
    for (int i = 0; i < size; i++) {
      if ((options[i] & set) == 0) {
        return false;
      }
      supplied |= options[i];
    }
    return (set & ~supplied) == 0 && repeatsNothing(set);
  }

  /** The digits that any other cell could take. */
  public int elsewhere(int index) {
    int digits = 0;
    for (int i = 0; i < size; i++) {
      digits |= i == index ? 0 : options[i];
    }
    return digits;
  }

  /** The least that the other cells can add up to, if each takes its lowest candidate. */
  public int leastElsewhere(int index) {
    int total = 0;
    for (int i = 0; i < size; i++) {
      total += i == index ? 0 : Masks.lowest(options[i]);
    }
    return total;
  }

  public int mostElsewhere(int index) {
    int total = 0;
    for (int i = 0; i < size; i++) {
      total += i == index ? 0 : Masks.highest(options[i]);
    }
    return total;
  }

  /** All the candidates of a group of cells, which has a bit for each index. */
  public int optionsOf(int group) {
    int digits = 0;
    for (; group != 0; group &= group - 1) {
      digits |= options[Integer.numberOfTrailingZeros(group)];
    }
    return digits;
  }

  /** Whether two or three cells have only as many candidates between them as they are. */
  public boolean isPairOrTriple(int group) {
    int count = Integer.bitCount(group);
    return count <= 3 && Masks.size(optionsOf(group)) == count;
  }

  /** The cells with three candidates at most, as a group. */
  public int narrowCells() {
    int group = 0;
    for (int i = 0; i < size; i++) {
      group |= Masks.size(options[i]) <= 3 ? 1 << i : 0;
    }
    return group;
  }
}
