package dev.gridlog.kakuro.teacher;

import static dev.gridlog.kakuro.teacher.Phrases.allOf;
import static dev.gridlog.kakuro.teacher.Phrases.anyOf;
import static dev.gridlog.kakuro.teacher.Phrases.canBe;
import static dev.gridlog.kakuro.teacher.Phrases.listed;
import static dev.gridlog.kakuro.teacher.Phrases.nameOf;
import static dev.gridlog.kakuro.teacher.Phrases.sentence;

import dev.gridlog.kakuro.puzzle.Run;
import dev.gridlog.kakuro.solver.Masks;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says what one of the {@link RunRules} has found for one cell. */
final class RunWording {
  /** More combinations than this are not spelled out. */
  private static final int LISTED_SETS = 4;

  private final OpenRun run;
  private final String runName;
  private final int index;
  private final int removed;
  private final IntFunction<String> cellNames;

  /** {@code removed} holds the digits that the cell loses. */
  RunWording(OpenRun run, Run printed, int cell, int removed, IntFunction<String> cellNames) {
    this.run = run;
    this.runName = nameOf(printed);
    this.index = run.indexOf(cell);
    this.removed = removed;
    this.cellNames = cellNames;
  }

  String say(Technique technique) {
    return sentence(
        switch (technique) {
          case LAST_CELL -> lastCell();
          case NO_REPEATS -> runName + " already has " + allOf(run.placed());
          case ONE_COMBINATION, CROSSING -> combinations();
          case BOUNDS -> run.size() == 2 ? partner() : bounds();
          case ONE_HOME -> oneHome();
          case UNSUPPLIED -> supplied();
          case PAIRS_AND_TRIPLES -> group();
          case ARRANGEMENTS -> arrangements();
          default -> throw new IllegalArgumentException(technique + " is not about one run");
        });
  }

  private String lastCell() {
    return run.placed() == 0
        ? runName + " has only one cell"
        : "%s has %d so far, and one empty cell".formatted(runName, Masks.sum(run.placed()));
  }

  private String combinations() {
    List<String> ways = ways(run::repeatsNothing);
    int unusable = Masks.ALL & ~RunRules.Ways.of(run, run::repeatsNothing).inSome() & ~run.placed();
    if (run.placed() == 0) {
      return ways.size() > LISTED_SETS
          ? "no %d different digits that make %s include %s"
              .formatted(run.size(), runName, anyOf(unusable))
          : "%s can only be %s".formatted(runName, listed(ways, "or"));
    }
    String need = "%s still needs %d from %d cells".formatted(runName, run.rest(), run.size());
    if (ways.size() < run.sets().length) {
      need += " and cannot repeat its " + anyOf(run.placed());
    }
    return ways.size() > LISTED_SETS
        ? need + ", which rules out " + allOf(unusable)
        : need + ", which leaves " + listed(ways, "or");
  }

  private String partner() {
    int other = 1 - index;
    int wanted = Masks.partners(removed, run.rest());
    if (Masks.size(removed) > 2 || Masks.size(wanted) < Masks.size(removed)) {
      return "%s needs %d from %s and %s, and %s %s"
          .formatted(
              runName,
              run.rest(),
              name(index),
              name(other),
              name(other),
              canBe(run.options(other)));
    }
    return "with %s in %s, %s would need %s in %s, which %s"
        .formatted(
            anyOf(removed),
            name(index),
            runName,
            anyOf(wanted),
            name(other),
            canBe(run.options(other)));
  }

  private String bounds() {
    int most = run.rest() - run.leastElsewhere(index);
    int least = run.rest() - run.mostElsewhere(index);
    List<String> limits = new ArrayList<>();
    if (Masks.highest(removed) > most) {
      limits.add(
          "at least %s, so %s is at most %d".formatted(total(Masks::lowest), name(index), most));
    }
    if (Masks.lowest(removed) < least) {
      limits.add(
          "at most %s, so %s is at least %d".formatted(total(Masks::highest), name(index), least));
    }
    return "%s needs %d from its empty cells. %s make %s"
        .formatted(
            runName,
            run.rest(),
            listed(others().mapToObj(this::name).toList(), "and"),
            String.join("; and ", limits));
  }

  private String total(IntUnaryOperator extreme) {
    int[] digits = others().map(run::options).map(extreme).toArray();
    return IntStream.of(digits).mapToObj(String::valueOf).collect(Collectors.joining(" + "))
        + " = "
        + IntStream.of(digits).sum();
  }

  private String oneHome() {
    return "every way to complete %s uses %s, and only %s can take it"
        .formatted(runName, allOf(homeless(run::repeatsNothing)), name(index));
  }

  private String supplied() {
    List<String> ways = ways(run::canSupply);
    int homeless = homeless(run::canSupply);
    String known = "in %s, %s. ".formatted(runName, knownOf(IntStream.range(0, run.size())));
    if (ways.size() > LISTED_SETS && homeless == 0) {
      return known
          + "No way to make %d from those digits uses %s".formatted(run.rest(), anyOf(removed));
    }
    String which =
        ways.size() > LISTED_SETS
            ? "Every way to make %d from those digits uses %s"
                .formatted(run.rest(), allOf(homeless))
            : "Those digits can make %d only as %s".formatted(run.rest(), listed(ways, "or"));
    return known
        + which
        + (homeless == 0
            ? ""
            : ", and only %s can take the %s".formatted(name(index), allOf(homeless)));
  }

  private String group() {
    List<String> claims = new ArrayList<>();
    int narrow = run.narrowCells() & ~(1 << index);
    int unexplained = removed;
    for (int group = 1; group <= narrow; group++) {
      if ((group & ~narrow) == 0
          && run.isPairOrTriple(group)
          && (run.optionsOf(group) & unexplained) != 0) {
        unexplained &= ~run.optionsOf(group);
        List<String> names =
            BitSet.valueOf(new long[] {group}).stream().mapToObj(this::name).toList();
        claims.add(listed(names, "and") + " must hold " + allOf(run.optionsOf(group)));
      }
    }
    return "%s, so no other cell of %s can".formatted(String.join("; ", claims), runName);
  }

  private String arrangements() {
    return "in %s, %s. With %s in %s, they cannot %s without a repeat"
        .formatted(
            runName,
            knownOf(others()),
            anyOf(removed),
            name(index),
            run.hasSum() ? "make up the sum" : "be filled");
  }

  private String knownOf(IntStream cells) {
    List<String> facts =
        cells
            .filter(i -> run.options(i) != Masks.ALL)
            .mapToObj(i -> name(i) + " " + canBe(run.options(i)))
            .toList();
    return facts.isEmpty() ? "the cells are still open" : String.join("; ", facts);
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

  private String name(int i) {
    return cellNames.apply(run.cell(i));
  }
}
