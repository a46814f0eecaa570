package dev.gridlog.kakuro.deduction;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.kakuro.solver.CheapRules;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Masks;
import dev.gridlog.kakuro.solver.Network;
import java.util.Optional;

/**
 * Finds {@link Grade#hardest} without taking the easy steps one at a time. Where a set of
 * techniques gets stuck does not depend on their order, so the {@link CheapRules} can stand in for
 * the easy and medium ones.
 */
public final class HardestTechnique {
  private static final Technique[] HARD = {
    Technique.UNSUPPLIED, Technique.PAIRS_AND_TRIPLES, Technique.ARRANGEMENTS
  };

  private final Network network;
  private final int[] candidates;
  private final int[] digits;
  private final CheapRules cheapRules;
  private final RunRules rules = new RunRules();
  private final OpenRun open = new OpenRun();

  private HardestTechnique(Network network) {
    this.network = network;
    this.candidates = network.allCandidates();
    this.digits = new int[candidates.length];
    this.cheapRules = new CheapRules(network, candidates);
  }

  /**
   * For an empty board that has every clue and a solution. Returns nothing if the techniques do not
   * finish it, or if easier ones than {@code least} do.
   */
  public static Optional<Technique> of(Network network, Technique least, TimeLimit limit) {
    Technique hardest = new HardestTechnique(network).find(least, limit);
    return hardest == Technique.SEARCH || least.isHarderThan(hardest)
        ? Optional.empty()
        : Optional.of(hardest);
  }

  private Technique find(Technique least, TimeLimit limit) {
    if (siftsToTheEnd()) {
      return least.isHarderThan(Technique.ONE_HOME)
          ? Technique.ONE_HOME
          : grade(new int[digits.length], limit);
    }
    // Most boards have a second solution, which is far quicker to find than to grade.
    if (!new ExactSolver(network, limit).hasOneSolutionAmong(candidates)) {
      return Technique.SEARCH;
    }
    Technique hardest = HARD[0];
    for (int rung = 0; rung < HARD.length; ) {
      if (applyEverywhere(HARD[rung])) {
        hardest = hardest.orHarder(HARD[rung]);
        if (siftsToTheEnd()) {
          return hardest;
        }
        rung = 0;
      } else {
        rung++;
      }
    }
    return grade(digits, limit);
  }

  private Technique grade(int[] givens, TimeLimit limit) {
    return Grade.of(network, givens, Technique.WHAT_IF, limit).hardest();
  }

  /** Sifts, writes in the digits that are settled, and returns whether all are. */
  private boolean siftsToTheEnd() {
    cheapRules.sift();
    boolean isSolved = true;
    for (int cell = 0; cell < digits.length; cell++) {
      digits[cell] = Masks.isOpen(candidates[cell]) ? 0 : Masks.lowest(candidates[cell]);
      isSolved &= digits[cell] != 0;
    }
    return isSolved;
  }

  /** Returns whether any cell lost a candidate. */
  private boolean applyEverywhere(Technique technique) {
    boolean narrowed = false;
    for (int run = 0; run < network.runCount(); run++) {
      // The cheap rules leave nothing to find in a run with two empty cells.
      if (open.look(network, run, digits, candidates).size() > 2) {
        int[] kept = rules.apply(technique, open);
        for (int i = 0; i < open.size(); i++) {
          narrowed |= cheapRules.narrow(open.cell(i), kept[i]);
        }
      }
    }
    return narrowed;
  }
}
