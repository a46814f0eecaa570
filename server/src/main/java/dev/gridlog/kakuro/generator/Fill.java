package dev.gridlog.kakuro.generator;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.puzzle.Direction;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Square;
import dev.gridlog.kakuro.solver.CheapRules;
import dev.gridlog.kakuro.solver.Masks;
import dev.gridlog.kakuro.solver.Network;
import dev.gridlog.kakuro.solver.OpenCells;
import dev.gridlog.kakuro.solver.Propagator;
import java.util.HashMap;
import java.util.Map;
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

  /** For each run, its digits. One that is there twice cancels out. */
  private final int[] present;

  /** For each run, the digits that its sum could use. */
  private final int[] possible;

  private Fill(Network shape) {
    this.shape = shape;
    this.digits = new int[shape.cellCount()];
    this.present = new int[shape.runCount()];
    this.possible = new int[shape.runCount()];
  }

  private Fill(Fill other) {
    this.shape = other.shape;
    this.digits = other.digits.clone();
    this.present = other.present.clone();
    this.possible = other.possible.clone();
  }

  static Fill random(Network shape, Random random) {
    Fill fill = new Fill(shape);
    for (int cell = 0; cell < shape.cellCount(); cell++) {
      int free = fill.freeDigits(cell);
      if (free == 0) {
        return random(shape, random);
      }
      fill.put(cell, anyOf(free, random));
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
        put(cell, anyOf(free, random));
        if (!Annealing.accepts(looseness(cell) - before, TIGHTENING_TEMPERATURE, random)) {
          put(cell, old);
        }
      }
    }
  }

  /** Only for a fill that is still being made. */
  private void put(int cell, int digit) {
    int change = Masks.of(digits[cell]) ^ Masks.of(digit);
    digits[cell] = digit;
    toggle(shape.across(cell), change);
    toggle(shape.down(cell), change);
  }

  private void toggle(int run, int change) {
    present[run] ^= change;
    possible[run] = Masks.union(shape.members(run).length, Masks.sum(present[run]));
  }

  /** The candidates that crossing alone leaves to the cells of this cell's two runs. */
  private int looseness(int cell) {
    return loosenessOf(shape.across(cell)) + loosenessOf(shape.down(cell));
  }

  private int loosenessOf(int run) {
    int total = 0;
    for (int cell : shape.members(run)) {
      total += Masks.size(possible[run] & possible[shape.crossing(cell, run)]);
    }
    return total;
  }

  /** A copy with other digits in the cell or near it; or this fill, if no change looks useful. */
  Fill changedNear(int cell, Random random) {
    Fill next = new Fill(this);
    for (int i = 0; i < TRIES_PER_CHANGE; i++) {
      int[] run = shape.members(random.nextBoolean() ? shape.across(cell) : shape.down(cell));
      int target = random.nextBoolean() ? cell : run[random.nextInt(run.length)];
      // A swap is the only change that a run of nine allows.
      int other = random.nextInt(CHANGES_PER_SWAP) == 0 ? run[random.nextInt(run.length)] : target;
      next.put(other, digits[target]);
      next.put(target, other == target ? 1 + random.nextInt(9) : digits[other]);
      if (next.digits[target] != digits[target]
          && next.repeatsNothing(target)
          && next.repeatsNothing(other)
          && Annealing.accepts(
              next.looseness(target) - looseness(target), CHANGE_TEMPERATURE, random)) {
        return next;
      }
      next.put(other, digits[other]);
      next.put(target, digits[target]);
    }
    return this;
  }

  private boolean repeatsNothing(int cell) {
    return isDistinct(shape.across(cell)) && isDistinct(shape.down(cell));
  }

  private boolean isDistinct(int run) {
    return Masks.size(present[run]) == shape.members(run).length;
  }

  private int freeDigits(int cell) {
    return Masks.ALL & ~present[shape.across(cell)] & ~present[shape.down(cell)];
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

  /** What the level's techniques within runs leave open. */
  OpenCells doubtAt(Level level) {
    return OpenCells.in(
        switch (level) {
          case EASY -> CheapRules.byCrossing(clues());
          case MEDIUM -> CheapRules.byAllRules(clues());
          case HARD, EXPERT -> {
            int[] candidates = shape.allCandidates();
            new Propagator().settleAll(clues(), candidates);
            yield candidates;
          }
        });
  }

  /** The blank pattern that this fills, with its clues written in. */
  Puzzle printOn(Puzzle blank) {
    Map<Cell, Square> clues = new HashMap<>();
    for (int run = 0; run < shape.runCount(); run++) {
      Cell cell = shape.run(run).clueCell();
      Square.Black old = (Square.Black) clues.getOrDefault(cell, Square.BLOCK);
      int sum = Masks.sum(present[run]);
      clues.put(
          cell,
          shape.run(run).direction() == Direction.DOWN
              ? new Square.Black(sum, old.across())
              : new Square.Black(old.down(), sum));
    }
    return blank.with(clues);
  }
}
