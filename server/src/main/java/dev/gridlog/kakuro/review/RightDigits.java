package dev.gridlog.kakuro.review;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.kakuro.deduction.Position;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Network;
import dev.gridlog.kakuro.solver.Solutions;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The digits on a grid that together lead to a solution. For one thread. */
final class RightDigits {
  private final Network network;
  private final TimeLimit limit;
  private final ExactSolver solver;
  private final boolean isUnique;
  private final int[] digits;

  /** One that has all of the digits. */
  private int[] solution;

  private @Nullable Position position;

  /** The {@code givens} must have a solution. */
  RightDigits(Network network, int[] givens, TimeLimit limit) {
    this.network = network;
    this.limit = limit;
    this.solver = new ExactSolver(network, limit);
    this.digits = givens.clone();
    Solutions found = solver.solve(givens);
    this.isUnique = found.count() == Solutions.Count.UNIQUE;
    this.solution = found.first();
  }

  boolean isUnique() {
    return isUnique;
  }

  /** Adds the digit to an empty cell if it is right, and says whether it was. */
  boolean add(int cell, int digit) {
    digits[cell] = digit;
    if (solution[cell] != digit) {
      Solutions others = isUnique ? null : solver.solve(digits);
      if (others == null || others.count() == Solutions.Count.NONE) {
        digits[cell] = 0;
        return false;
      }
      solution = others.first();
    }
    position = null;
    return true;
  }

  void remove(int cell) {
    digits[cell] = 0;
    position = null;
  }

  int answerFor(int cell) {
    return solution[cell];
  }

  boolean isFull() {
    return Arrays.stream(digits).allMatch(digit -> digit != 0);
  }

  int[] copy() {
    return digits.clone();
  }

  /** With several solutions, supposing every digit in turn would mostly be slow and in vain. */
  Position position() {
    if (position == null) {
      position =
          new Position(
              network, digits, isUnique ? Technique.WHAT_IF : Technique.REGION_TOTALS, limit);
    }
    return position;
  }
}
