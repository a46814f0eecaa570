package dev.gridlog.kakuro.solver;

import java.util.BitSet;
import java.util.function.IntConsumer;

/** Filters runs, shortest first, until none has more to give. For one thread. */
public final class Propagator {
  /** What the methods return when no run has become impossible. */
  public static final int CONSISTENT = -1;

  private final RunFilter filter = new RunFilter();
  private final BitSet waiting = new BitSet();

  /** Examines every run. Returns one that cannot be completed, or {@link #CONSISTENT}. */
  public int settleAll(Network network, int[] candidates) {
    // A first pass by sums alone spares most long runs from being arranged while they are loose.
    for (int run = 0; run < network.runCount(); run++) {
      int[] cells = network.members(run);
      int possible = Masks.union(cells.length, network.sum(run));
      for (int cell : cells) {
        if ((candidates[cell] &= possible) == 0) {
          return run;
        }
      }
    }
    waiting.set(0, network.runCount());
    return settle(network, candidates, run -> {});
  }

  /**
   * Follows up a change to one cell, in candidates that were settled before.
   *
   * @param onProgress hears each run that narrows a cell, in order
   */
  public int settleAfter(Network network, int[] candidates, int cell, IntConsumer onProgress) {
    waiting.set(network.across(cell));
    waiting.set(network.down(cell));
    return settle(network, candidates, onProgress);
  }

  private int settle(Network network, int[] candidates, IntConsumer onProgress) {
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
