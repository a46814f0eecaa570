package dev.gridlog.kakuro.teacher;

import static dev.gridlog.kakuro.teacher.Phrases.anyOf;
import static dev.gridlog.kakuro.teacher.Phrases.canBe;
import static dev.gridlog.kakuro.teacher.Phrases.each;
import static dev.gridlog.kakuro.teacher.Phrases.nameOf;
import static dev.gridlog.kakuro.teacher.Phrases.whichCanBe;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.kakuro.deduction.OpenRun;
import dev.gridlog.kakuro.deduction.RunRules;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.puzzle.Run;
import dev.gridlog.kakuro.solver.Masks;
import dev.gridlog.protocol.Phrase;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says what one of the {@link RunRules} has found for one cell. */
final class RunWording {
  /** More combinations than this are not spelled out. */
  private static final int LISTED_SETS = 4;

  private final OpenRun run;
  private final Phrase runName;
  private final int index;
  private final int removed;
  private final CellNames cellNames;

  /** {@code removed} holds the digits that the cell loses. */
  RunWording(OpenRun run, Run printed, int cell, int removed, CellNames cellNames) {
    this.run = run;
    this.runName = nameOf(printed);
    this.index = run.indexOf(cell);
    this.removed = removed;
    this.cellNames = cellNames;
  }

  /** Clauses, each of which makes a sentence. */
  List<Phrase> say(Technique technique) {
    return switch (technique) {
      case LAST_CELL -> List.of(lastCell());
      case NO_REPEATS ->
          List.of(phrase("{run} already has {digits, and}", runName, each(run.placed())));
      case ONE_COMBINATION, CROSSING -> List.of(combinations());
      case BOUNDS -> run.size() == 2 ? List.of(partner()) : bounds();
      case ONE_HOME -> List.of(oneHome());
      case UNSUPPLIED -> List.of(knownOf(IntStream.range(0, run.size())), supplied());
      case PAIRS_AND_TRIPLES -> List.of(group());
      case ARRANGEMENTS -> List.of(knownOf(others()), arrangements());
      default -> throw new IllegalArgumentException(technique + " is not about one run");
    };
  }

  private Phrase lastCell() {
    return run.placed() == 0
        ? phrase("{run} has only one cell", runName)
        : phrase("{run} has {sum} so far, and one empty cell", runName, Masks.sum(run.placed()));
  }

  private Phrase combinations() {
    List<String> ways = ways(run::repeatsNothing);
    int unusable = Masks.ALL & ~RunRules.Ways.of(run, run::repeatsNothing).inSome() & ~run.placed();
    if (run.placed() == 0) {
      return ways.size() > LISTED_SETS
          ? phrase(
              "no {count} different digits that make {run} include {digits}",
              run.size(),
              runName,
              anyOf(unusable))
          : phrase("{run} can only be {sums, or}", runName, ways);
    }
    Phrase need =
        ways.size() < run.sets().length
            ? phrase(
                "{run} still needs {sum} from {count} cells and cannot repeat its {digits}",
                runName,
                run.rest(),
                run.size(),
                anyOf(run.placed()))
            : phrase("{run} still needs {sum} from {count} cells", runName, run.rest(), run.size());
    return ways.size() > LISTED_SETS
        ? phrase("{clause}, which rules out {digits, and}", need, each(unusable))
        : phrase("{clause}, which leaves {sums, or}", need, ways);
  }

  private Phrase partner() {
    int other = 1 - index;
    int wanted = Masks.partners(removed, run.rest());
    if (Masks.size(removed) > 2 || Masks.size(wanted) < Masks.size(removed)) {
      return phrase(
          "{run} needs {sum} from {cell} and {other}, and {clause}",
          runName,
          run.rest(),
          name(index),
          name(other),
          canBe(name(other), run.options(other)));
    }
    return phrase(
        "with {digits} {inCell}, {run} would need {wanted} {inOther}, {whichCanBe}",
        anyOf(removed),
        in(index),
        runName,
        anyOf(wanted),
        in(other),
        whichCanBe(run.options(other)));
  }

  private List<Phrase> bounds() {
    int most = run.rest() - run.leastElsewhere(index);
    int least = run.rest() - run.mostElsewhere(index);
    List<Object> others = others().mapToObj(this::name).toList();
    Phrase limits;
    if (Masks.lowest(removed) >= least) {
      limits =
          phrase(
              "{others, and} make at least {low}, so {cell} is at most {most}",
              others,
              total(Masks::lowest),
              name(index),
              most);
    } else if (Masks.highest(removed) <= most) {
      limits =
          phrase(
              "{others, and} make at most {high}, so {cell} is at least {least}",
              others,
              total(Masks::highest),
              name(index),
              least);
    } else {
      limits =
          phrase(
              "{others, and} make at least {low}, so {cell} is at most {most}; and at most {high}, so {cell} is at least {least}",
              others,
              total(Masks::lowest),
              name(index),
              most,
              total(Masks::highest),
              least);
    }
    return List.of(phrase("{run} needs {sum} from its empty cells", runName, run.rest()), limits);
  }

  private String total(IntUnaryOperator extreme) {
    int[] digits = others().map(run::options).map(extreme).toArray();
    return IntStream.of(digits).mapToObj(String::valueOf).collect(Collectors.joining(" + "))
        + " = "
        + IntStream.of(digits).sum();
  }

  private Phrase oneHome() {
    return phrase(
        "every way to complete {run} uses {digits, and}, and only {cell} can take it",
        runName,
        each(homeless(run::repeatsNothing)),
        name(index));
  }

  private Phrase supplied() {
    List<String> ways = ways(run::canSupply);
    int homeless = homeless(run::canSupply);
    if (ways.size() > LISTED_SETS && homeless == 0) {
      return phrase(
          "no way to make {sum} from those digits uses {digits}", run.rest(), anyOf(removed));
    }
    Phrase which =
        ways.size() > LISTED_SETS
            ? phrase(
                "every way to make {sum} from those digits uses {digits, and}",
                run.rest(),
                each(homeless))
            : phrase("those digits can make {sum} only as {sums, or}", run.rest(), ways);
    return homeless == 0
        ? which
        : phrase(
            "{clause}, and only {cell} can take the {digits, and}",
            which,
            name(index),
            each(homeless));
  }

  private Phrase group() {
    List<Phrase> claims = new ArrayList<>();
    int narrow = run.narrowCells() & ~(1 << index);
    int unexplained = removed;
    for (int group = 1; group <= narrow; group++) {
      if ((group & ~narrow) == 0
          && run.isPairOrTriple(group)
          && (run.optionsOf(group) & unexplained) != 0) {
        unexplained &= ~run.optionsOf(group);
        List<Object> names =
            BitSet.valueOf(new long[] {group}).stream().mapToObj(this::name).toList();
        claims.add(
            phrase("{cells, and} must hold {digits, and}", names, each(run.optionsOf(group))));
      }
    }
    return phrase(
        "{claims, semicolons}, so no other cell of {run} can // can hold those digits",
        claims,
        runName);
  }

  private Phrase arrangements() {
    return run.hasSum()
        ? phrase(
            "with {digits} {inCell}, they cannot make up the sum without a repeat // they: the run's other cells",
            anyOf(removed),
            in(index))
        : phrase(
            "with {digits} {inCell}, they cannot be filled without a repeat // they: the run's other cells",
            anyOf(removed),
            in(index));
  }

  private Phrase knownOf(IntStream cells) {
    List<Phrase> facts =
        cells
            .filter(i -> run.options(i) != Masks.ALL)
            .mapToObj(i -> canBe(name(i), run.options(i)))
            .toList();
    return facts.isEmpty()
        ? phrase("in {run}, the cells are still open", runName)
        : phrase("in {run}, {facts, semicolons}", runName, facts);
  }

  /** The digits that all such combinations use, and that no other cell can take. */
  private int homeless(IntPredicate counts) {
    return RunRules.Ways.of(run, counts).inAll() & ~run.elsewhere(index);
  }

  private List<String> ways(IntPredicate counts) {
    return IntStream.of(run.sets()).filter(counts).mapToObj(Phrases::added).sorted().toList();
  }

  private IntStream others() {
    return IntStream.range(0, run.size()).filter(i -> i != index);
  }

  private Object name(int i) {
    return cellNames.of(run.cell(i));
  }

  private Phrase in(int i) {
    return cellNames.in(run.cell(i));
  }
}
