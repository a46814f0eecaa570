package dev.gridlog.kakuro;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.grid.Size;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.deduction.Position;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.generator.Generator;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Network;
import dev.gridlog.kakuro.teacher.Lesson;
import dev.gridlog.kakuro.teacher.Teacher;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A generated position in which one technique is the next step.
 *
 * @param answers every cell that the technique decides here
 */
record Practice(
    List<String> grid,
    Map<Cell, Integer> digits,
    Lesson hint,
    Lesson step,
    int digit,
    Map<Cell, Integer> answers,
    Map<Cell, Integer> solution) {
  record Request(Technique technique, @Nullable Long seed) {}

  /** A longer argument is hard to learn from, and is taken only if no other turns up. */
  private static final int MOST_LENGTH = 4;

  private static final int PUZZLES_BEFORE_ONE_LONGER = 10;
  private static final int RUNS_IN_A_SHORT_PARAGRAPH = 3;
  private static final int TRIES_PER_PUZZLE = 60;

  static Practice of(Technique technique, Random random, TimeLimit limit) {
    if (technique.isHarderThan(Technique.WHAT_IF)) {
      throw new Refusal(
          BAD_REQUEST, technique + " is what is left when no technique works, and has no practice");
    }
    Generator generator = new Generator(random.nextLong());
    // Eight different digits around one cell take long runs.
    int side = technique == Technique.NO_REPEATS ? 9 : 7;
    Level level =
        Stream.of(Level.values())
            .filter(it -> !technique.isHarderThan(it.hardest()))
            .findFirst()
            .orElseThrow();
    for (int made = 0; ; made++) {
      Puzzle puzzle = generator.next(new Size(side, side), level, limit).puzzle();
      Practice found = in(puzzle, technique, random, limit);
      if (found != null && found.length() <= MOST_LENGTH + made / PUZZLES_BEFORE_ONE_LONGER) {
        return found;
      }
    }
  }

  /**
   * How much there is to read. The technique should be in the last paragraph, and not before it.
   */
  private int length() {
    boolean comesEarly =
        hint.earlier().stream().anyMatch(note -> note.technique() == hint.technique());
    return hint.earlier().size()
        + (comesEarly ? 2 : 0)
        + Math.max(0, hint.runs().size() - RUNS_IN_A_SHORT_PARAGRAPH);
  }

  /** The position with the shortest argument, of some that are picked by chance. */
  private static @Nullable Practice in(
      Puzzle puzzle, Technique technique, Random random, TimeLimit limit) {
    Network network = new Network(puzzle);
    int[] solution = ExactSolver.solve(puzzle, limit).first();
    Practice best = null;
    for (int i = 0; i < TRIES_PER_PUZZLE && (best == null || best.length() > 0); i++) {
      int[] digits = partOf(solution, technique, random);
      Position position = placeEasierThan(technique, digits, solution, network, limit);
      if (position.nextTechnique().equals(Optional.of(technique))) {
        Practice it = at(puzzle, digits, position.nextCells(), solution, limit);
        if (it.hint().technique() == technique && (best == null || it.length() < best.length())) {
          best = it;
        }
      }
    }
    return best;
  }

  private static int[] partOf(int[] solution, Technique technique, Random random) {
    double share = random.nextDouble(0, technique == Technique.NO_REPEATS ? 0.7 : 0.4);
    return IntStream.of(solution).map(digit -> random.nextDouble() < share ? digit : 0).toArray();
  }

  private static Position placeEasierThan(
      Technique technique, int[] digits, int[] solution, Network network, TimeLimit limit) {
    while (true) {
      Position position = new Position(network, digits, technique, limit);
      if (position.nextTechnique().filter(technique::isHarderThan).isEmpty()) {
        return position;
      }
      position.nextCells().forEach(cell -> digits[cell] = solution[cell]);
    }
  }

  private static Practice at(
      Puzzle puzzle, int[] digits, List<Integer> decided, int[] solution, TimeLimit limit) {
    Teacher teacher = new Teacher(puzzle, digits, puzzle.whiteCells().get(0), limit);
    Lesson hint = teacher.hint();
    Teacher.Step step = teacher.step();
    int[] answers = new int[digits.length];
    decided.forEach(cell -> answers[cell] = solution[cell]);
    int[] rest =
        IntStream.range(0, digits.length).map(cell -> solution[cell] - digits[cell]).toArray();
    return new Practice(
        GridNotation.write(puzzle),
        puzzle.placed(digits),
        hint,
        step.lesson(),
        step.digit(),
        puzzle.placed(answers),
        puzzle.placed(rest));
  }
}
