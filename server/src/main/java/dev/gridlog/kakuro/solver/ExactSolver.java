package dev.gridlog.kakuro.solver;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.kakuro.puzzle.Puzzle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds a puzzle's solutions by propagation and, where that stalls, by trying digits. For one
 * thread.
 *
 * <p>It branches on the cell with the fewest candidates for each failure that its runs have caused,
 * so that it turns to the tight corner of a large board before it tries the loose ones again.
 */
public final class ExactSolver {
  private final Network network;
  private final TimeLimit limit;
  private final Propagator propagator = new Propagator();
  private final int[] failures;

  public ExactSolver(Network network, TimeLimit limit) {
    this.network = network;
    this.limit = limit;
    this.failures = new int[network.runCount()];
  }

  /** Solves the puzzle as it is printed. */
  public static Solutions solve(Puzzle puzzle, TimeLimit limit) {
    return new ExactSolver(new Network(puzzle), limit).solve(puzzle.givens());
  }

  /** The solutions that keep these digits, of which 0 is an empty cell. */
  public Solutions solve(int[] digits) {
    return new Solutions(find(Network.candidatesFor(digits), 2));
  }

  /** Whether exactly one solution uses only these candidates. */
  public boolean hasOneSolutionAmong(int[] candidates) {
    return find(candidates.clone(), 2).size() == 1;
  }

  /** Whether some solution keeps these digits. */
  public boolean isSolvable(int[] digits) {
    return !find(Network.candidatesFor(digits), 1).isEmpty();
  }

  /**
   * The same for many boards that all have these givens, whose consequences are worked out once.
   */
  public Predicate<int[]> judge(int[] givens) {
    int[] possible = Network.candidatesFor(givens);
    if (propagator.settleAll(network, possible) != Propagator.CONSISTENT) {
      return digits -> false;
    }
    return digits -> {
      int[] candidates = Network.candidatesFor(digits);
      for (int cell = 0; cell < candidates.length; cell++) {
        if ((candidates[cell] &= possible[cell]) == 0) {
          return false;
        }
      }
      return !find(candidates, 1).isEmpty();
    };
  }

  private List<int[]> find(int[] start, int wanted) {
    limit.check();
    List<int[]> found = new ArrayList<>(wanted);
    if (propagator.settleAll(network, start) != Propagator.CONSISTENT) {
      return found;
    }
    // A stack in place of recursion, since a large loose board is as deep as it has cells.
    Deque<Branch> untried = new ArrayDeque<>();
    for (int[] candidates = start; candidates != null; candidates = nextConsistent(untried)) {
      int cell = mostPressingCell(candidates);
      if (cell >= 0) {
        split(candidates, cell, untried);
      } else {
        found.add(digitsOf(candidates));
        if (found.size() == wanted) {
          break;
        }
      }
    }
    return found;
  }

  private static int[] digitsOf(int[] settled) {
    int[] digits = new int[settled.length];
    for (int cell = 0; cell < digits.length; cell++) {
      digits[cell] = Masks.lowest(settled[cell]);
    }
    return digits;
  }

  /** Candidates that are settled but for a change to one cell. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Branch(int[] candidates, int cell) {}

  /** Either the cell holds its lowest candidate, or it does not. */
  private static void split(int[] candidates, int cell, Deque<Branch> untried) {
    int[] with = candidates.clone();
    with[cell] = Integer.lowestOneBit(candidates[cell]);
    candidates[cell] ^= with[cell];
    untried.push(new Branch(candidates, cell));
    untried.push(new Branch(with, cell));
  }

  private int @Nullable [] nextConsistent(Deque<Branch> untried) {
    for (Branch branch; (branch = untried.poll()) != null; ) {
      limit.check();
      int failed = propagator.settleAfter(network, branch.candidates(), branch.cell(), run -> {});
      if (failed == Propagator.CONSISTENT) {
        return branch.candidates();
      }
      failures[failed]++;
    }
    return null;
  }

  /** Returns -1 if every cell is settled. */
  private int mostPressingCell(int[] candidates) {
    int best = -1;
    double bestPressure = 0;
    for (int cell = 0; cell < candidates.length; cell++) {
      if (Masks.isOpen(candidates[cell])) {
        double weight = 1.0 + failures[network.across(cell)] + failures[network.down(cell)];
        double pressure = weight / Masks.size(candidates[cell]);
        if (pressure > bestPressure) {
          best = cell;
          bestPressure = pressure;
        }
      }
    }
    return best;
  }
}
