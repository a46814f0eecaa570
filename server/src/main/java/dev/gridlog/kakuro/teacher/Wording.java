package dev.gridlog.kakuro.teacher;

import static dev.gridlog.kakuro.teacher.Phrases.anyOf;
import static dev.gridlog.kakuro.teacher.Phrases.nameOf;
import static dev.gridlog.kakuro.teacher.Phrases.sentence;

import dev.gridlog.kakuro.puzzle.Direction;
import dev.gridlog.kakuro.solver.Network;
import dev.gridlog.kakuro.solver.RunFilter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Says one deduction in words. */
final class Wording {
  private final Network network;
  private final int[] digits;
  private final IntFunction<String> cellNames;

  Wording(Network network, int[] digits, IntFunction<String> cellNames) {
    this.network = network;
    this.digits = digits;
    this.cellNames = cellNames;
  }

  /** {@code candidates} are as they were before it, and {@code left} is what it leaves its cell. */
  String say(Deduction deduction, int[] candidates, int left) {
    if (deduction instanceof Deduction.InRun it) {
      OpenRun run = new OpenRun().look(network, it.run(), digits, candidates);
      return new RunWording(
              run, network.run(it.run()), it.cell(), candidates[it.cell()] & ~left, cellNames)
          .say(it.technique());
    }
    return deduction instanceof Deduction.WhatIf whatIf
        ? whatIf(whatIf, candidates)
        : region((Deduction.Region) deduction);
  }

  private String region(Deduction.Region region) {
    return ("The across runs %s need %d more, and the down runs %s need %d. They cover the same"
            + " empty cells, except for %s, which must make up the difference.")
        .formatted(
            clues(region, Direction.ACROSS),
            region.across(),
            clues(region, Direction.DOWN),
            region.down(),
            cellNames.apply(region.cell()));
  }

  private String clues(Deduction.Region region, Direction direction) {
    return region.runs().stream()
        .map(network::run)
        .filter(run -> run.direction() == direction)
        .map(run -> Integer.toString(run.sum()))
        .collect(Collectors.joining(", ", "(", ")"));
  }

  private String whatIf(Deduction.WhatIf whatIf, int[] candidates) {
    List<String> sentences = new ArrayList<>();
    sentences.add("Suppose %s were %d.".formatted(cellNames.apply(whatIf.cell()), whatIf.digit()));
    int[] supposed = WhatIfs.supposing(candidates, whatIf.cell(), whatIf.digit());
    RunFilter filter = new RunFilter();
    for (int step = 0; step < whatIf.runs().size(); step++) {
      int run = whatIf.runs().get(step);
      String runName = nameOf(network.run(run));
      int changed = filter.narrow(supposed, network.members(run), network.sum(run));
      if (changed == RunFilter.IMPOSSIBLE) {
        sentences.add("But then " + runName + " could not be completed.");
        break;
      }
      List<Integer> later = whatIf.runs().subList(step + 1, whatIf.runs().size());
      List<String> effects =
          BitSet.valueOf(new long[] {changed}).stream()
              .map(place -> network.members(run)[place])
              .filter(cell -> later.contains(network.crossing(cell, run)))
              .mapToObj(cell -> anyOf(supposed[cell]) + " in " + cellNames.apply(cell))
              .toList();
      if (!effects.isEmpty()) {
        sentences.add(sentence(runName + " would need " + String.join(", and ", effects)));
      }
    }
    return String.join(" ", sentences);
  }
}
