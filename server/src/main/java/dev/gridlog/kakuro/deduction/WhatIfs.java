package dev.gridlog.kakuro.deduction;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.kakuro.solver.Masks;
import dev.gridlog.kakuro.solver.Network;
import dev.gridlog.kakuro.solver.Propagator;
import dev.gridlog.kakuro.solver.RunFilter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Supposes a digit, and follows it from run to run in search of a contradiction. For one thread.
 */
public final class WhatIfs {
  private final Network network;
  private final TimeLimit limit;
  private final Propagator propagator = new Propagator();
  private final RunFilter filter = new RunFilter();

  public WhatIfs(Network network, TimeLimit limit) {
    this.network = network;
    this.limit = limit;
  }

  /** The shortest refutation among the cells with the fewest candidates that have any. */
  Optional<Deduction.WhatIf> find(int[] candidates) {
    for (int size = 2; size <= 9; size++) {
      List<Deduction.WhatIf> refuted = new ArrayList<>();
      for (int cell = 0; cell < candidates.length; cell++) {
        if (Masks.size(candidates[cell]) == size) {
          tryEachDigit(candidates, cell, refuted);
        }
      }
      if (!refuted.isEmpty()) {
        return refuted.stream()
            .min(Comparator.comparingInt(whatIf -> whatIf.runs().size()))
            .map(whatIf -> withoutDetours(whatIf, candidates));
      }
    }
    return Optional.empty();
  }

  private void tryEachDigit(int[] candidates, int cell, List<Deduction.WhatIf> refuted) {
    limit.check();
    for (int left = candidates[cell]; left != 0; left &= left - 1) {
      int digit = Masks.lowest(left);
      List<Integer> runs = new ArrayList<>();
      int failed =
          propagator.settleAfter(network, supposing(candidates, cell, digit), cell, runs::add);
      if (failed != Propagator.CONSISTENT) {
        runs.add(failed);
        refuted.add(new Deduction.WhatIf(cell, digit, runs));
      }
    }
  }

  private Deduction.WhatIf withoutDetours(Deduction.WhatIf whatIf, int[] candidates) {
    Deduction.WhatIf shortest = whatIf;
    for (int i = whatIf.runs().size() - 2; i >= 0; i--) {
      List<Integer> fewer = new ArrayList<>(shortest.runs());
      fewer.remove(i);
      Deduction.WhatIf shorter = new Deduction.WhatIf(whatIf.cell(), whatIf.digit(), fewer);
      shortest = refutes(shorter, candidates) ? shorter : shortest;
    }
    return shortest;
  }

  /** Whether the argument still ends in a contradiction when it starts from these candidates. */
  public boolean refutes(Deduction.WhatIf whatIf, int[] candidates) {
    int[] supposed = supposing(candidates, whatIf.cell(), whatIf.digit());
    for (int run : whatIf.runs()) {
      if (filter.narrow(supposed, network.members(run), network.sum(run)) == RunFilter.IMPOSSIBLE) {
        return true;
      }
    }
    return false;
  }

  public static int[] supposing(int[] candidates, int cell, int digit) {
    int[] supposed = candidates.clone();
    supposed[cell] = Masks.of(digit);
    return supposed;
  }
}
