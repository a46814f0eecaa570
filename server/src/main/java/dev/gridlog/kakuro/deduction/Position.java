package dev.gridlog.kakuro.deduction;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.kakuro.solver.Network;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a person could work out from some right digits. For one thread. */
public final class Position {
  /** How many crossings away from a cell a person looks, unless there is nothing easier to do. */
  private static final int CROSSINGS_IN_VIEW = 2;

  private final Network network;
  private final int[] digits;
  private final Technique top;
  private final TimeLimit limit;
  private Deducer.@Nullable Finding next;

  /** {@code digits} has 0 for an empty cell. No technique harder than {@code top} is tried. */
  public Position(Network network, int[] digits, Technique top, TimeLimit limit) {
    this.network = network;
    this.digits = digits.clone();
    this.top = top;
    this.limit = limit;
  }

  /**
   * The easiest technique that decides an empty cell from the runs near it, or as the next step.
   */
  public Optional<Technique> techniqueFor(int cell) {
    limit.check();
    Optional<Technique> near = deducer(Technique.ARRANGEMENTS).findFor(cell, runsFarFrom(cell));
    // The easy techniques read no run but the cell's own, so the whole grid cannot do better.
    boolean isEasy = near.isPresent() && !near.get().readsCandidates();
    return !isEasy && nextCells().contains(cell) ? nextTechnique() : near;
  }

  /** The easiest technique that decides any cell. */
  public Optional<Technique> nextTechnique() {
    return nextCells().isEmpty() ? Optional.empty() : Optional.of(next().hardest());
  }

  /** The cells that it decides. */
  public List<Integer> nextCells() {
    return next().cells();
  }

  private Deducer.Finding next() {
    if (next == null) {
      next = deducer(top).find().orElse(new Deducer.Finding(Technique.SEARCH, List.of()));
    }
    return next;
  }

  private Deducer deducer(Technique hardest) {
    return new Deducer(network, digits, hardest, limit, deduction -> {});
  }

  private BitSet runsFarFrom(int cell) {
    BitSet runs = new BitSet();
    runs.set(network.across(cell));
    runs.set(network.down(cell));
    for (int i = 0; i < CROSSINGS_IN_VIEW; i++) {
      for (int run : runs.stream().toArray()) {
        for (int member : network.members(run)) {
          if (digits[member] == 0) {
            runs.set(network.crossing(member, run));
          }
        }
      }
    }
    runs.flip(0, network.runCount());
    return runs;
  }
}
