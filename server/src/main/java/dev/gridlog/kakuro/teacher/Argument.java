package dev.gridlog.kakuro.teacher;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.kakuro.deduction.Deduction;
import dev.gridlog.kakuro.deduction.OpenRun;
import dev.gridlog.kakuro.deduction.RunRules;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.deduction.WhatIfs;
import dev.gridlog.kakuro.solver.Masks;
import dev.gridlog.kakuro.solver.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The deductions that one digit depends on, and no others.
 *
 * <p>The deducer narrows cells all over the board before one comes down to a single digit. To find
 * the steps that mattered, each is left out in turn, hardest first, and the rest are made again
 * from nothing but the placed digits. If the cell is still decided, the step stays out.
 */
final class Argument {
  /** Hears a deduction with the candidates before it, and the digits that it leaves its cell. */
  @FunctionalInterface
  interface Listener {
    void hear(Deduction deduction, int[] candidates, int left);
  }

  private final Network network;
  private final int[] digits;
  private final int cell;
  private final RunRules rules = new RunRules();
  private final OpenRun open = new OpenRun();
  private final WhatIfs whatIfs;
  private final TimeLimit limit;
  private final List<Deduction> steps;
  private final BitSet kept = new BitSet();

  /** Takes the deductions that could bear on the cell, out of all that were {@code made}. */
  Argument(Network network, int[] digits, List<Deduction> made, int cell, TimeLimit limit) {
    this.network = network;
    this.digits = digits;
    this.cell = cell;
    this.limit = limit;
    this.whatIfs = new WhatIfs(network, limit);
    this.steps = bearingOn(network, made, cell);
    kept.set(0, steps.size());
  }

  private static List<Deduction> bearingOn(Network network, List<Deduction> made, int cell) {
    BitSet read = new BitSet();
    read.set(cell);
    List<Deduction> steps = new ArrayList<>();
    for (int i = made.size() - 1; i >= 0; i--) {
      Deduction step = made.get(i);
      if (read.get(step.cell())) {
        steps.add(step);
        if (step.technique().readsCandidates()) {
          step.runs().forEach(run -> Arrays.stream(network.members(run)).forEach(read::set));
        }
      }
    }
    Collections.reverse(steps);
    return steps;
  }

  /** Drops every step that the conclusion can do without. */
  Argument trim() {
    Comparator<Integer> easiestFirst =
        Comparator.comparing((Integer index) -> steps.get(index).technique())
            .thenComparing(index -> index);
    for (int suspect : kept.stream().boxed().sorted(easiestFirst.reversed()).toList()) {
      limit.check();
      kept.clear(suspect);
      kept.set(suspect, Masks.isOpen(replay((step, before, left) -> {})));
    }
    return this;
  }

  /** Makes the deductions again, and returns the candidates that they leave the cell. */
  int replay(Listener listener) {
    int[] candidates = Network.candidatesFor(digits);
    for (int i = kept.nextSetBit(0); i >= 0; i = kept.nextSetBit(i + 1)) {
      Deduction step = steps.get(i);
      int left = candidates[step.cell()] & keptBy(step, candidates);
      listener.hear(step, candidates, left);
      candidates[step.cell()] = left;
    }
    return candidates[cell];
  }

  private int keptBy(Deduction step, int[] candidates) {
    if (step instanceof Deduction.InRun inRun) {
      open.look(network, inRun.run(), digits, candidates);
      return rules.apply(step.technique(), open)[open.indexOf(step.cell())];
    }
    if (step instanceof Deduction.WhatIf whatIf) {
      return whatIfs.refutes(whatIf, candidates) ? ~Masks.of(whatIf.digit()) : Masks.ALL;
    }
    return Masks.of(((Deduction.Region) step).digit());
  }

  int cell() {
    return cell;
  }

  int length() {
    return kept.cardinality();
  }

  Technique hardest() {
    return kept.stream()
        .mapToObj(i -> steps.get(i).technique())
        .reduce(Technique::orHarder)
        .orElseThrow();
  }
}
