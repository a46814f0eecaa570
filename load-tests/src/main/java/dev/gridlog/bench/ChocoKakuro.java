package dev.gridlog.bench;

import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Run;
import dev.gridlog.kakuro.solver.Masks;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.variables.IntVar;

/** The peer: tables for runs of up to five cells, and all-different with a sum for longer ones. */
final class ChocoKakuro {
  private static final int LONGEST_TABLE = 5;

  /** By length and sum. Kept between puzzles, as Gridlog's tables are. */
  private final Map<List<Integer>, Tuples> tables = new HashMap<>();

  /** Returns 0, 1, or 2 for several. */
  int countSolutions(Puzzle puzzle) {
    Model model = new Model();
    IntVar[] cells = model.intVarArray(puzzle.whiteCells().size(), 1, 9, false);
    for (Run run : puzzle.runs()) {
      IntVar[] members =
          run.cells().stream().map(cell -> cells[puzzle.whiteIndexOf(cell)]).toArray(IntVar[]::new);
      if (run.hasClue() && run.length() <= LONGEST_TABLE) {
        model.table(members, tableFor(run)).post();
      } else {
        model.allDifferent(members).post();
        if (run.hasClue()) {
          model.sum(members, "=", run.sum()).post();
          // Without this, Choco spends most of a minute on four of the largest puzzles.
          int[] usable =
              new Digits(Masks.union(run.length(), run.sum()))
                  .ascending().stream().mapToInt(digit -> digit).toArray();
          Stream.of(members).forEach(cell -> model.member(cell, usable).post());
        }
      }
    }
    int found = 0;
    while (found < 2 && model.getSolver().solve()) {
      found++;
    }
    return found;
  }

  private Tuples tableFor(Run run) {
    return tables.computeIfAbsent(
        List.of(run.length(), run.sum()),
        key -> {
          Tuples table = new Tuples(true);
          arrange(new int[run.length()], 0, run.sum(), table);
          return table;
        });
  }

  private static void arrange(int[] digits, int filled, int rest, Tuples table) {
    if (filled == digits.length) {
      if (rest == 0 && Arrays.stream(digits).distinct().count() == digits.length) {
        table.add(digits.clone());
      }
      return;
    }
    for (int digit = 1; digit <= Math.min(9, rest); digit++) {
      digits[filled] = digit;
      arrange(digits, filled + 1, rest - digit, table);
    }
  }
}
