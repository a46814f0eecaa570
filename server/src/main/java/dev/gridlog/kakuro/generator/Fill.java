package dev.gridlog.kakuro.generator;

import dev.gridlog.game.Cell;
import dev.gridlog.kakuro.puzzle.Direction;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Square;
import dev.gridlog.kakuro.solver.Masks;
import dev.gridlog.kakuro.solver.Network;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A digit in every white cell, with no repeat in a run. Its sums are the clues. Immutable. */
final class Fill {
  // Tuned with the generator's benchmark.
  private static final int TIGHTENINGS_PER_CELL = 50;
  private static final double TIGHTENING_TEMPERATURE = 1;
  private static final double CHANGE_TEMPERATURE = 2;
  private static final int TRIES_PER_CHANGE = 20;
  private static final int CHANGES_PER_SWAP = 3;

  private final Network shape;
  private final int[] digits;

  private Fill(Network shape, int[] digits) {
    this.shape = shape;
    this.digits = digits;
  }

  static Fill random(Network shape, Random random) {
    Fill fill = new Fill(shape, new int[shape.cellCount()]);
    for (int cell = 0; cell < shape.cellCount(); cell++) {
      int free = fill.freeDigits(cell);
      if (free == 0) {
        return random(shape, random);
      }
      fill.digits[cell] = anyOf(free, random);
    }
    fill.tighten(random);
    return fill;
  }

  /**
   * Random digits make middling sums, which say little. This leans toward runs whose sums leave
   * their cells few digits in common, judged locally, at a small part of the cost of solving.
   */
  private void tighten(Random random) {
    for (int i = 0; i < TIGHTENINGS_PER_CELL * digits.length; i++) {
      int cell = random.nextInt(digits.length);
      int free = freeDigits(cell);
      if (free != 0) {
        int old = digits[cell];
        int before = looseness(cell);
        digits[cell] = anyOf(free, random);
        if (!Annealing.accepts(looseness(cell) - before, TIGHTENING_TEMPERATURE, random)) {
          digits[cell] = old;
        }
      }
    }
  }

  /** The candidates that crossing alone leaves to the cells of this cell's two runs. */
  private int looseness(int cell) {
    return loosenessOf(shape.across(cell)) + loosenessOf(shape.down(cell));
  }

  private int loosenessOf(int run) {
    int possible = possibleIn(run);
    int total = 0;
    for (int cell : shape.members(run)) {
      total += Masks.size(possible & possibleIn(shape.crossing(cell, run)));
    }
    return total;
  }

  private int possibleIn(int run) {
    return Masks.union(shape.members(run).length, Masks.sum(digitsIn(run)));
  }

  /** A copy with other digits in the cell or near it; or this fill, if no change looks useful. */
  Fill changedNear(int cell, Random random) {
    for (int i = 0; i < TRIES_PER_CHANGE; i++) {
      int[] run = shape.members(random.nextBoolean() ? shape.across(cell) : shape.down(cell));
      int target = random.nextBoolean() ? cell : run[random.nextInt(run.length)];
      // A swap is the only change that a run of nine allows.
      int other = random.nextInt(CHANGES_PER_SWAP) == 0 ? run[random.nextInt(run.length)] : target;
      Fill next = new Fill(shape, digits.clone());
      next.digits[other] = digits[target];
      next.digits[target] = other == target ? 1 + random.nextInt(9) : digits[other];
      if (next.digits[target] != digits[target]
          && next.repeatsNothing(target)
          && next.repeatsNothing(other)
          && Annealing.accepts(
              next.looseness(target) - looseness(target), CHANGE_TEMPERATURE, random)) {
        return next;
      }
    }
    return this;
  }

  private boolean repeatsNothing(int cell) {
    return isDistinct(shape.across(cell)) && isDistinct(shape.down(cell));
  }

  private boolean isDistinct(int run) {
    return Masks.size(digitsIn(run)) == shape.members(run).length;
  }

  private int freeDigits(int cell) {
    return Masks.ALL & ~digitsIn(shape.across(cell)) & ~digitsIn(shape.down(cell));
  }

  private int digitsIn(int run) {
    int present = 0;
    for (int cell : shape.members(run)) {
      present |= Masks.of(digits[cell]);
    }
    return present;
  }

  private static int anyOf(int digits, Random random) {
    int rest = digits;
    for (int skip = random.nextInt(Masks.size(digits)); skip > 0; skip--) {
      rest &= rest - 1;
    }
    return Masks.lowest(rest);
  }

  int cellCount() {
    return digits.length;
  }

  Network clues() {
    return shape.summing(digits);
  }

  /** The blank pattern that this fills, with its clues written in. */
  Puzzle printOn(Puzzle blank) {
    List<List<Square>> squares = new ArrayList<>();
    blank.squares().forEach(row -> squares.add(new ArrayList<>(row)));
    for (int run = 0; run < shape.runCount(); run++) {
      Cell clue = shape.run(run).clueCell();
      List<Square> row = squares.get(clue.row() - 1);
      Square.Black old = (Square.Black) row.get(clue.column() - 1);
      int sum = Masks.sum(digitsIn(run));
      row.set(
          clue.column() - 1,
          shape.run(run).direction() == Direction.DOWN
              ? new Square.Black(sum, old.across())
              : new Square.Black(old.down(), sum));
    }
    return new Puzzle(squares);
  }
}
