package dev.gridlog.kakuro.deduction;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.kakuro.solver.Masks;
import dev.gridlog.kakuro.solver.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes deductions on a board that has a solution. It climbs to a technique only when every easier
 * one has nothing to say, and comes back down after each success. For one thread.
 */
public final class Deducer {
  private static final Technique[] RUN_RULES =
      EnumSet.range(Technique.LAST_CELL, Technique.ARRANGEMENTS).toArray(Technique[]::new);

  /** Cells that have one candidate left, and the hardest technique that it took to find them. */
  public record Finding(Technique hardest, List<Integer> cells) {}

  private final Network network;
  private final Technique top;
  private final TimeLimit limit;
  private final Consumer<Deduction> listener;
  private final int[] digits;
  private final int[] candidates;
  private final RunRules rules = new RunRules();
  private final OpenRun open = new OpenRun();

  /** For each technique, the runs that have changed since it last looked at them. */
  private final BitSet[] unseen = new BitSet[RUN_RULES.length];

  private final List<Integer> decided = new ArrayList<>();

  /** A run waits for its decided cell to be placed, so that no finding leans on another. */
  private final BitSet waitingRuns = new BitSet();

  /** {@code digits} has 0 for an empty cell. No technique harder than {@code top} is used. */
  public Deducer(
      Network network, int[] digits, Technique top, TimeLimit limit, Consumer<Deduction> listener) {
    this.network = network;
    this.top = top;
    this.limit = limit;
    this.listener = listener;
    this.digits = digits.clone();
    this.candidates = Network.candidatesFor(digits);
    for (int rung = 0; rung < unseen.length; rung++) {
      unseen[rung] = new BitSet();
      unseen[rung].set(0, network.runCount());
    }
  }

  /** Every cell that the easiest successful technique decides, unless all of them are stuck. */
  public Optional<Finding> find() {
    limit.check();
    Technique hardest = Technique.LAST_CELL;
    while (true) {
      Technique used = deduce(decided.isEmpty() ? top : hardest);
      if (used == null) {
        return decided.isEmpty()
            ? Optional.empty()
            : Optional.of(new Finding(hardest, List.copyOf(decided)));
      }
      hardest = hardest.orHarder(used);
    }
  }

  /**
   * The easiest technique that decides one cell, without the {@code ignored} runs. A cell that is
   * decided on the way counts as placed in this cell's own runs, and in no other.
   */
  Optional<Technique> findFor(int cell, BitSet ignored) {
    waitingRuns.or(ignored);
    Technique hardest = Technique.LAST_CELL;
    while (Masks.isOpen(candidates[cell])) {
      placeDecidedIn(network.across(cell));
      placeDecidedIn(network.down(cell));
      Technique used = deduce(top);
      if (used == null) {
        return Optional.empty();
      }
      hardest = hardest.orHarder(used);
    }
    return Optional.of(hardest);
  }

  private void placeDecidedIn(int run) {
    waitingRuns.clear(run);
    for (int cell : network.members(run)) {
      if (digits[cell] == 0 && !Masks.isOpen(candidates[cell])) {
        digits[cell] = Masks.lowest(candidates[cell]);
        lookAgainAt(cell, technique -> true);
      }
    }
  }

  /** Writes in the digits that were found. */
  void placeFindings() {
    for (int cell : decided) {
      digits[cell] = Masks.lowest(candidates[cell]);
      lookAgainAt(cell, technique -> true);
    }
    decided.clear();
    waitingRuns.clear();
  }

  /** A mask for each cell. The array is the deducer's own. */
  public int[] candidates() {
    return candidates;
  }

  /** Makes the easiest deduction there is, and returns its technique. */
  private @Nullable Technique deduce(Technique ceiling) {
    for (int rung = 0; rung < RUN_RULES.length; rung++) {
      Technique technique = RUN_RULES[rung];
      if (technique.isHarderThan(ceiling)) {
        return null;
      }
      BitSet runs = unseen[rung];
      for (int run = runs.nextSetBit(0); run >= 0; run = runs.nextSetBit(run + 1)) {
        runs.clear(run);
        if (!waitingRuns.get(run) && apply(technique, run)) {
          return technique;
        }
      }
    }
    return decided.isEmpty() ? deduceAcrossRuns(ceiling) : null;
  }

  private boolean apply(Technique technique, int run) {
    if (open.look(network, run, digits, candidates).size() == 0) {
      return false;
    }
    int[] kept = rules.apply(technique, open);
    boolean narrowed = false;
    for (int i = 0; i < open.size(); i++) {
      if ((open.options(i) & ~kept[i]) != 0) {
        narrow(new Deduction.InRun(technique, open.cell(i), run), kept[i]);
        narrowed = true;
      }
    }
    return narrowed;
  }

  private @Nullable Technique deduceAcrossRuns(Technique ceiling) {
    if (Technique.REGION_TOTALS.isHarderThan(ceiling)
        || Arrays.stream(digits).noneMatch(digit -> digit == 0)) {
      return null;
    }
    Optional<Deduction.Region> region = Regions.find(network, digits, candidates);
    if (region.isPresent()) {
      return narrow(region.get(), Masks.of(region.get().digit()));
    }
    if (Technique.WHAT_IF.isHarderThan(ceiling)) {
      return null;
    }
    return new WhatIfs(network, limit)
        .find(candidates)
        .map(whatIf -> narrow(whatIf, ~Masks.of(whatIf.digit())))
        .orElse(null);
  }

  private Technique narrow(Deduction deduction, int kept) {
    int cell = deduction.cell();
    candidates[cell] &= kept;
    listener.accept(deduction);
    if (Masks.isOpen(candidates[cell])) {
      lookAgainAt(cell, Technique::readsCandidates);
    } else {
      decided.add(cell);
      waitingRuns.set(network.across(cell));
      waitingRuns.set(network.down(cell));
    }
    return deduction.technique();
  }

  private void lookAgainAt(int cell, Predicate<Technique> cares) {
    for (int rung = 0; rung < RUN_RULES.length && !RUN_RULES[rung].isHarderThan(top); rung++) {
      if (cares.test(RUN_RULES[rung])) {
        unseen[rung].set(network.across(cell));
        unseen[rung].set(network.down(cell));
      }
    }
  }
}
