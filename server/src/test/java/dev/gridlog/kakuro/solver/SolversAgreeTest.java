package dev.gridlog.kakuro.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Run;
import dev.gridlog.kakuro.puzzle.Square;
import dev.gridlog.kakuro.teacher.Teacher;
import dev.gridlog.testing.Puzzles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** On small boards of any shape, both solvers agree with trying every digit in every cell. */
class SolversAgreeTest {
  @Property(tries = 800)
  void theExactSolverCountsAsBruteForceDoes(@ForAll long seed) {
    Puzzle puzzle = randomBoard(new Random(seed));
    List<int[]> all = bruteForce(puzzle);
    Solutions found = ExactSolver.solve(puzzle, () -> {});

    assertThat(found.count())
        .isEqualTo(
            List.of(Solutions.Count.NONE, Solutions.Count.UNIQUE, Solutions.Count.MULTIPLE)
                .get(Math.min(2, all.size())));
    if (!all.isEmpty()) {
      assertThat(all).contains(found.first(), found.last());
    }
    Statistics.collect(found.count());
    Statistics.coverage(
        share ->
            Stream.of(Solutions.Count.values()).forEach(it -> share.check(it).count(n -> n > 5)));
  }

  @Property(tries = 800)
  void noExplainedStepRemovesADigitOfAnySolution(@ForAll long seed) {
    Puzzle puzzle = randomBoard(new Random(seed));
    List<int[]> solutions = new ArrayList<>(bruteForce(puzzle));
    if (solutions.isEmpty()) {
      return;
    }
    for (Teacher.Step step :
        new Teacher(puzzle, puzzle.givens(), new Cell(1, 1), () -> {}).finish()) {
      int cell = puzzle.whiteIndexOf(step.lesson().cell());
      for (int[] solution : solutions) {
        Puzzles.assertAllows(puzzle, step.lesson(), solution);
      }
      boolean narrowed = solutions.removeIf(solution -> solution[cell] != step.digit());
      assertThat(narrowed)
          .as(step.lesson().text())
          .isEqualTo(step.lesson().technique() == Technique.CHOICE);
    }
    assertThat(solutions).hasSize(1);
  }

  @Property(tries = 3000)
  void aRunKeepsExactlyTheDigitsThatSomeArrangementUses(@ForAll long seed) {
    Random random = new Random(seed);
    int length = 1 + random.nextInt(6);
    int sum = random.nextInt(length * 9);
    int[] candidates = random.ints(length, 1, 512).toArray();
    int[] used = new int[length];
    arrange(candidates, sum, new int[length], 0, used);

    int outcome = new RunFilter().narrow(candidates, IntStream.range(0, length).toArray(), sum);

    assertThat(outcome == RunFilter.IMPOSSIBLE ? new int[length] : candidates).isEqualTo(used);
  }

  @Property(tries = 2000)
  void propagationEndsWhereFilteringEveryRunEnds(@ForAll long seed) {
    Puzzle puzzle = randomBoard(new Random(seed));
    Network network = new Network(puzzle);
    int[] expected = Network.candidatesFor(puzzle.givens());
    int[] actual = expected.clone();

    boolean isConsistent = new Propagator().settleAll(network, actual) == Propagator.CONSISTENT;

    assertThat(isConsistent).isEqualTo(filterEveryRun(network, expected));
    if (isConsistent) {
      assertThat(actual).isEqualTo(expected);
    }
  }

  private static boolean filterEveryRun(Network network, int[] candidates) {
    int[] before = candidates.clone();
    for (int run = 0; run < network.runCount(); run++) {
      if (new RunFilter().narrow(candidates, network.members(run), network.sum(run))
          == RunFilter.IMPOSSIBLE) {
        return false;
      }
    }
    return Arrays.equals(before, candidates) || filterEveryRun(network, candidates);
  }

  private static void arrange(int[] options, int sum, int[] digits, int next, int[] used) {
    if (next == digits.length) {
      if (sum == 0 || IntStream.of(digits).sum() == sum) {
        Arrays.setAll(used, i -> used[i] | 1 << (digits[i] - 1));
      }
      return;
    }
    for (int digit : new Digits(options[next]).ascending()) {
      if (Arrays.stream(digits, 0, next).noneMatch(earlier -> earlier == digit)) {
        digits[next] = digit;
        arrange(options, sum, digits, next + 1, used);
      }
    }
  }

  /** With givens, one-cell runs, a run with no clue, and sums that nothing makes. */
  private static Puzzle randomBoard(Random random) {
    int[][] digits = new int[5][5];
    for (int cell = 0; cell < 9; cell++) {
      digits[1 + cell / 3][1 + cell % 3] = random.nextInt(5) == 0 ? 0 : 1 + random.nextInt(9);
    }
    int unclued = random.nextInt(30);
    List<List<Square>> rows = new ArrayList<>();
    for (int row = 0; row < 4; row++) {
      rows.add(new ArrayList<>());
      for (int column = 0; column < 4; column++) {
        int down = 0;
        int across = 0;
        for (int i = row + 1; digits[i][column] != 0; i++) {
          down += digits[i][column];
        }
        for (int i = column + 1; digits[row][i] != 0; i++) {
          across += digits[row][i];
        }
        int digit = digits[row][column];
        rows.get(row)
            .add(
                digit == 0
                    ? new Square.Black(row * 4 + column == unclued ? 0 : down, across)
                    : new Square.White(random.nextInt(12) == 0 ? digit : 0));
      }
    }
    return new Puzzle(rows);
  }

  private static List<int[]> bruteForce(Puzzle puzzle) {
    List<int[]> found = new ArrayList<>();
    fillFrom(0, puzzle, new int[puzzle.whiteCells().size()], found);
    return found;
  }

  private static void fillFrom(int next, Puzzle puzzle, int[] digits, List<int[]> found) {
    if (next == digits.length) {
      found.add(digits.clone());
      return;
    }
    Cell cell = puzzle.whiteCells().get(next);
    List<Run> runs = puzzle.runsThrough(cell);
    for (int digit = 1; digit <= 9; digit++) {
      digits[next] = digit;
      boolean fits = puzzle.given(cell) == 0 || puzzle.given(cell) == digit;
      for (Run run : runs) {
        fits = fits && holds(run, puzzle, digits);
      }
      if (fits) {
        fillFrom(next + 1, puzzle, digits, found);
      }
    }
    digits[next] = 0;
  }

  /** No digit is there twice, and a full run has its sum. An empty cell is 0. */
  private static boolean holds(Run run, Puzzle puzzle, int[] digits) {
    boolean[] isPlaced = new boolean[10];
    int sum = 0;
    for (Cell cell : run.cells()) {
      int digit = digits[puzzle.whiteIndexOf(cell)];
      if (digit != 0 && isPlaced[digit]) {
        return false;
      }
      isPlaced[digit] = true;
      sum += digit;
    }
    boolean hasEmptyCell = isPlaced[0];
    return !run.hasClue() || hasEmptyCell || sum == run.sum();
  }
}
