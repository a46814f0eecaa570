package dev.gridlog.kakuro.generator;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.kakuro.solver.OpenCells;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/**
 * Changes a fill a digit at a time until its clues leave no doubt. A change for the worse is
 * sometimes kept, which gets the search out of corners.
 */
final class Annealing {
  private static final double TEMPERATURE = 2.5;

  /** A pattern that takes longer is a stubborn one, and a new one is quicker. */
  private static final int STEPS_PER_CELL = 15;

  private Annealing() {}

  /** Returns a fill that the solver finishes, unless it runs out of steps first. */
  static Optional<Fill> removeDoubt(
      Fill start, Function<Fill, OpenCells> solver, Random random, TimeLimit limit) {
    Fill fill = start;
    OpenCells doubt = solver.apply(fill);
    for (int steps = STEPS_PER_CELL * fill.cellCount(); steps > 0 && !doubt.isNone(); steps--) {
      limit.check();
      Fill next = fill.changedNear(doubt.anyCell(random), random);
      OpenCells nextDoubt = next.equals(fill) ? doubt : solver.apply(next);
      if (accepts(nextDoubt.amount() - doubt.amount(), TEMPERATURE, random)) {
        fill = next;
        doubt = nextDoubt;
      }
    }
    return doubt.isNone() ? Optional.of(fill) : Optional.empty();
  }

  /** StrictMath, so that a seed makes the same puzzle on every machine. */
  static boolean accepts(int worsening, double temperature, Random random) {
    return worsening <= 0 || random.nextDouble() < StrictMath.exp(-worsening / temperature);
  }
}
