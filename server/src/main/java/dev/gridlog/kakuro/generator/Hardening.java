package dev.gridlog.kakuro.generator;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.kakuro.deduction.Grade;
import dev.gridlog.kakuro.deduction.HardestTechnique;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.deduction.Technique;
import java.util.Optional;
import java.util.Random;

/**
 * Changes a fill that has one solution until it reaches a level. It keeps the changes that leave
 * one solution and are no easier.
 */
final class Hardening {
  private static final int STEPS_PER_CELL = 3;

  private Hardening() {}

  /** Returns a fill of the level, unless it starts above that or runs out of steps. */
  static Optional<Fill> reach(Level level, Fill start, Random random, TimeLimit limit) {
    if (level == Level.EXPERT) {
      return reachExpert(start, random, limit);
    }
    Fill fill = start;
    Grade grade = grade(fill, level, limit);
    for (int steps = STEPS_PER_CELL * fill.cellCount();
        steps > 0 && Level.of(grade).compareTo(level) < 0;
        steps--) {
      Fill next = fill.changedNear(random.nextInt(fill.cellCount()), random);
      // Most changes spoil the puzzle, and its doubt shows that far sooner than grading does.
      if (!next.equals(fill) && next.doubtAt(level).isNone()) {
        Grade nextGrade = grade(next, level, limit);
        if (Level.of(nextGrade).compareTo(level) <= 0
            && !grade.hardest().isHarderThan(nextGrade.hardest())) {
          fill = next;
          grade = nextGrade;
        }
      }
    }
    return Level.of(grade) == level ? Optional.of(fill) : Optional.empty();
  }

  /** This takes many steps, but only the hardest technique counts, which is quicker to find. */
  private static Optional<Fill> reachExpert(Fill start, Random random, TimeLimit limit) {
    Fill fill = start;
    Technique hardest = grade(fill, Level.EXPERT, limit).hardest();
    for (int steps = STEPS_PER_CELL * fill.cellCount(); steps > 0; steps--) {
      limit.check();
      Fill next = fill.changedNear(random.nextInt(fill.cellCount()), random);
      Optional<Technique> needed =
          next.equals(fill) ? Optional.empty() : HardestTechnique.of(next.clues(), hardest, limit);
      if (needed.isPresent()) {
        fill = next;
        hardest = needed.get();
        if (hardest.isHarderThan(Level.HARD.hardest())) {
          return Optional.of(fill);
        }
      }
    }
    return Optional.empty();
  }

  private static Grade grade(Fill fill, Level level, TimeLimit limit) {
    return Grade.of(fill.clues(), new int[fill.cellCount()], level.hardest(), limit);
  }
}
