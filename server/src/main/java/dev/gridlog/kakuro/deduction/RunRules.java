package dev.gridlog.kakuro.deduction;

import dev.gridlog.kakuro.puzzle.Run;
import dev.gridlog.kakuro.solver.Masks;
import dev.gridlog.kakuro.solver.RunFilter;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The techniques that look at one run. Each says which digits the run's empty cells may keep, and
 * never says less for knowing more, which lets the teacher drop steps and try again. For one
 * thread.
 */
public final class RunRules {
  private static final int[][] FIRST_CELLS =
      IntStream.rangeClosed(0, Run.MAX_LENGTH)
          .mapToObj(size -> IntStream.range(0, size).toArray())
          .toArray(int[][]::new);

  private final RunFilter filter = new RunFilter();
  private final int[] kept = new int[Run.MAX_LENGTH];

  /** Returns a mask for each empty cell, in an array that the next call overwrites. */
  public int[] apply(Technique technique, OpenRun run) {
    Arrays.fill(kept, Masks.ALL);
    switch (technique) {
      case LAST_CELL -> keepAll(run.size() == 1 && run.hasSum() ? Masks.of(run.rest()) : Masks.ALL);
      case NO_REPEATS -> keepAll(~run.placed());
      case ONE_COMBINATION -> keepAll(onlyCombination(run));
      case CROSSING -> keepAll(Ways.of(run, run::repeatsNothing).inSome());
      case BOUNDS -> keepWithinBounds(run);
      case ONE_HOME -> giveHomes(run, Ways.of(run, run::repeatsNothing).inAll());
      case UNSUPPLIED -> keepSupplied(run);
      case PAIRS_AND_TRIPLES -> reserveForGroups(run);
      case ARRANGEMENTS -> keepArranged(run);
      default -> throw new IllegalArgumentException(technique + " looks at more than one run");
    }
    return kept;
  }

  /** The digits that some of a run's combinations use, and those that all do. */
  public record Ways(int inSome, int inAll) {
    public static Ways of(OpenRun run, IntPredicate counts) {
      int inSome = 0;
      int inAll = Masks.ALL;
      for (int set : run.sets()) {
        if (counts.test(set)) {
          inSome |= set;
          inAll &= set;
        }
      }
      return new Ways(inSome, inAll);
    }
  }

  private void keepAll(int digits) {
    Arrays.fill(kept, digits);
  }

  private static int onlyCombination(OpenRun run) {
    Ways ways = Ways.of(run, run::repeatsNothing);
    return ways.inSome() == ways.inAll() ? ways.inAll() : Masks.ALL;
  }

  /** Of two cells, each needs its exact partner, which is as easy to see as a bound. */
  private void keepWithinBounds(OpenRun run) {
    for (int i = 0; run.hasSum() && i < run.size(); i++) {
      kept[i] =
          run.size() == 2
              ? Masks.partners(run.options(1 - i), run.rest())
              : Masks.between(
                  run.rest() - run.mostElsewhere(i), run.rest() - run.leastElsewhere(i));
    }
  }

  private void giveHomes(OpenRun run, int required) {
    for (int i = 0; required != 0 && i < run.size(); i++) {
      int homeless = required & ~run.elsewhere(i);
      kept[i] &= homeless == 0 ? Masks.ALL : homeless;
    }
  }

  private void keepSupplied(OpenRun run) {
    Ways ways = Ways.of(run, run::canSupply);
    keepAll(ways.inSome());
    giveHomes(run, ways.inAll());
  }

  private void reserveForGroups(OpenRun run) {
    int narrow = run.narrowCells();
    // This counts down through every subset of `narrow`.
    for (int group = narrow; group != 0; group = (group - 1) & narrow) {
      if (run.isPairOrTriple(group)) {
        for (int i = 0; i < run.size(); i++) {
          kept[i] &= (group >> i & 1) == 0 ? ~run.optionsOf(group) : Masks.ALL;
        }
      }
    }
  }

  private void keepArranged(OpenRun run) {
    for (int i = 0; i < run.size(); i++) {
      kept[i] = run.options(i) & ~run.placed();
    }
    filter.narrow(kept, FIRST_CELLS[run.size()], run.rest());
  }
}
