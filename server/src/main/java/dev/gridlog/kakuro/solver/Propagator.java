package dev.gridlog.kakuro.solver;

import java.util.BitSet;
import java.util.function.IntConsumer;

/** Filters runs, shortest first, until none has more to give. For one thread. */
public final class Propagator {
  /** What the methods return when no run has become impossible. */
  public static final int CONSISTENT = -1;

  private final RunFilter filter = new RunFilter();
  private final BitSet waiting = new BitSet();

  /**
   * Examines every run. Returns one that cannot be completed, or {@link #CONSISTENT}. The {@link
   * CheapRules} do most of the work, and a run is arranged only when they are stuck.
   */
  public int settleAll(Network network, int[] candidates) {
    CheapRules cheapRules = new CheapRules(network, candidates);
    int failed;
    while ((failed = cheapRules.sift()) == CONSISTENT) {
      int run = cheapRules.takeUnarranged();
      if (run == RunSet.NONE) {
        return CONSISTENT;
      }
      int[] cells = network.members(run);
      int changed = filter.narrow(candidates, cells, network.sum(run));
      if (changed == RunFilter.IMPOSSIBLE) {
        return run;
      }
      for (; changed != 0; changed &= changed - 1) {
        cheapRules.lookAgainAt(
            network.crossing(cells[Integer.numberOfTrailingZeros(changed)], run));
      }
    }
    return failed;
  }

  /**
   * Follows up a change to one cell, in candidates that were settled before.
   *
   * @param onProgress hears each run that narrows a cell, in order
   */
  public int settleAfter(Network network, int[] candidates, int cell, IntConsumer onProgress) {
    waiting.set(network.across(cell));
    waiting.set(network.down(cell));
    for (int run; (run = waiting.nextSetBit(0)) >= 0; ) {
      waiting.clear(run);
      int[] cells = network.members(run);
      int changed = filter.narrow(candidates, cells, network.sum(run));
      if (changed == RunFilter.IMPOSSIBLE) {
        waiting.clear();
        return run;
      }
      if (changed != 0) {
        onProgress.accept(run);
      }
      for (; changed != 0; changed &= changed - 1) {
        waiting.set(network.crossing(cells[Integer.numberOfTrailingZeros(changed)], run));
      }
    }
    return CONSISTENT;
  }
}
