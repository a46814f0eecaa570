package dev.gridlog.kakuro.teacher;

import static dev.gridlog.kakuro.teacher.Phrases.anyOf;
import static dev.gridlog.kakuro.teacher.Phrases.nameOf;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.kakuro.deduction.Deduction;
import dev.gridlog.kakuro.deduction.OpenRun;
import dev.gridlog.kakuro.deduction.WhatIfs;
import dev.gridlog.kakuro.puzzle.Direction;
import dev.gridlog.kakuro.puzzle.Run;
import dev.gridlog.kakuro.solver.Network;
import dev.gridlog.kakuro.solver.RunFilter;
import dev.gridlog.protocol.Phrase;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Says one deduction in words. */
final class Wording {
  private final Network network;
  private final int[] digits;
  private final CellNames cellNames;

  Wording(Network network, int[] digits, CellNames cellNames) {
    this.network = network;
    this.digits = digits;
    this.cellNames = cellNames;
  }

  /** {@code candidates} are as they were before it, and {@code left} is what it leaves its cell. */
  List<Phrase> say(Deduction deduction, int[] candidates, int left) {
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

  private List<Phrase> region(Deduction.Region region) {
    return List.of(
        phrase(
            "the across runs ({across}) need {acrossSum} more, and the down runs ({down}) need {downSum}",
            clues(region, Direction.ACROSS),
            region.across(),
            clues(region, Direction.DOWN),
            region.down()),
        phrase(
            "they cover the same empty cells, except for {cell}, which must make up the difference // they: those runs",
            cellNames.of(region.cell())));
  }

  private List<Integer> clues(Deduction.Region region, Direction direction) {
    return region.runs().stream()
        .map(network::run)
        .filter(run -> run.direction() == direction)
        .map(Run::sum)
        .toList();
  }

  private List<Phrase> whatIf(Deduction.WhatIf whatIf, int[] candidates) {
    List<Phrase> sentences = new ArrayList<>();
    sentences.add(
        phrase("suppose {cell} were {digit}", cellNames.of(whatIf.cell()), whatIf.digit()));
    int[] supposed = WhatIfs.supposing(candidates, whatIf.cell(), whatIf.digit());
    RunFilter filter = new RunFilter();
    for (int step = 0; step < whatIf.runs().size(); step++) {
      int run = whatIf.runs().get(step);
      Phrase runName = nameOf(network.run(run));
      int changed = filter.narrow(supposed, network.members(run), network.sum(run));
      if (changed == RunFilter.IMPOSSIBLE) {
        sentences.add(phrase("but then {run} could not be completed", runName));
        break;
      }
      List<Integer> later = whatIf.runs().subList(step + 1, whatIf.runs().size());
      List<Phrase> effects =
          BitSet.valueOf(new long[] {changed}).stream()
              .map(place -> network.members(run)[place])
              .filter(cell -> later.contains(network.crossing(cell, run)))
              .mapToObj(
                  cell -> phrase("{digits} {inCell}", anyOf(supposed[cell]), cellNames.in(cell)))
              .toList();
      if (!effects.isEmpty()) {
        Stream<Phrase> further =
            effects.stream().skip(1).map(it -> phrase("and {digitsInCell}", it));
        sentences.add(
            phrase(
                "{run} would need {digitsInCells}",
                runName,
                Stream.concat(Stream.of(effects.get(0)), further).toList()));
      }
    }
    return sentences;
  }
}
