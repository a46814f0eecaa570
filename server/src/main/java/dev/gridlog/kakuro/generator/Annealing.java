package dev.gridlog.kakuro.generator;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.solver.OpenCells;
import java.util.Optional;
import java.util.Random;

/**
 * Changes a fill a digit at a time until its clues leave no doubt. A change for the worse is
 * sometimes kept, which gets the search out of corners.
 */
final class Annealing {
  private static final double TEMPERATURE = 2.5;

  /** A pattern that takes longer is a stubborn one, and a new one is quicker. */
  private static final int STEPS_PER_CELL = 15;

  private Annealing() {}

  /** Returns a fill that the level's techniques finish, unless it runs out of steps first. */
  static Optional<Fill> removeDoubt(Fill start, Level level, Random random, TimeLimit limit) {
    Fill fill = start;
    OpenCells doubt = fill.doubtAt(level);
    for (int steps = STEPS_PER_CELL * fill.cellCount(); steps > 0 && !doubt.isNone(); steps--) {
      limit.check();
      Fill next = fill.changedNear(doubt.anyCell(random), random);
      OpenCells nextDoubt = next.equals(fill) ? doubt : next.doubtAt(level);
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
