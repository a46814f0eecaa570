package dev.gridlog.kakuro.teacher;

import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.deduction.Deducer;
import dev.gridlog.kakuro.deduction.Deduction;
import dev.gridlog.kakuro.deduction.Technique;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.solver.ExactSolver;
import dev.gridlog.kakuro.solver.Masks;
import dev.gridlog.kakuro.solver.Network;
import dev.gridlog.kakuro.solver.OpenCells;
import dev.gridlog.kakuro.solver.Solutions;
import dev.gridlog.protocol.Phrase;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds the next digit that a person could place, and says why. Each lesson starts from the placed
 * digits alone, since those are all that the reader can be trusted to know. For one thread.
 */
public final class Teacher {
  /** Trimming an argument is the costly part, so only the most promising few are trimmed. */
  private static final int ARGUMENTS_COMPARED = 3;

  /** A digit, and the lesson that ends with it. */
  public record Step(int digit, Lesson lesson) {}

  private final Puzzle puzzle;
  private final Network network;
  private final TimeLimit limit;
  private final int[] digits;
  private Cell focus;

  /**
   * Takes up a board that has an empty cell, or throws a {@link Refusal} if it is a dead end.
   *
   * @param digits one for each white cell, or 0
   * @param focus of equally easy cells, the one nearest to this is taught first
   */
  public Teacher(Puzzle puzzle, int[] digits, Cell focus, TimeLimit limit) {
    this.puzzle = puzzle;
    this.network = new Network(puzzle);
    this.limit = limit;
    this.digits = digits.clone();
    this.focus = focus;
    ExactSolver solver = new ExactSolver(network, limit);
    if (!solver.isSolvable(digits)) {
      throw new Refusal(
          WRONG_PHASE,
          solver.isSolvable(puzzle.givens())
              ? phrase("the digits so far lead to no solution; a check finds the mistake")
              : phrase("this puzzle has no solution"));
    }
  }

  /** Where to look next and why. It stops short of naming the digit. */
  public Lesson hint() {
    Step next = reason();
    return switch (next.lesson().technique()) {
      case CHOICE -> next.lesson().endingWith(phrase("pick either one // of two digits"));
      case SEARCH -> next.lesson();
      default -> next.lesson().endingWith(phrase("that leaves one digit for this cell"));
    };
  }

  /** Places the next digit. */
  public Step step() {
    Step next = reason();
    Lesson lesson = next.lesson();
    focus = lesson.cell();
    digits[puzzle.whiteIndexOf(focus)] = next.digit();
    Phrase conclusion =
        lesson.technique() == Technique.CHOICE
            ? phrase("choosing {digit}", next.digit())
            : phrase("so this cell is {digit}", next.digit());
    return new Step(next.digit(), lesson.endingWith(conclusion));
  }

  /** Places all the rest. An elimination is shown only the first time that it is needed. */
  public List<Step> finish() {
    List<Step> steps = new ArrayList<>();
    Set<Lesson.Note> shown = new HashSet<>();
    while (IntStream.of(digits).anyMatch(digit -> digit == 0)) {
      Step step = step();
      steps.add(new Step(step.digit(), step.lesson().without(shown::contains)));
      shown.addAll(step.lesson().earlier());
    }
    return steps;
  }

  private Step reason() {
    List<Deduction> made = new ArrayList<>();
    Deducer deducer = new Deducer(network, digits, Technique.WHAT_IF, limit, made::add);
    Optional<Deducer.Finding> finding = deducer.find();
    if (finding.isEmpty()) {
      return beyondTechniques(deducer.candidates());
    }
    Comparator<Argument> simplest =
        Comparator.comparing(Argument::hardest)
            .thenComparingInt(Argument::length)
            .thenComparingInt(argument -> distanceTo(argument.cell()));
    Argument argument =
        finding.get().cells().stream()
            .map(cell -> new Argument(network, digits, made, cell, limit))
            .sorted(simplest)
            .limit(ARGUMENTS_COMPARED)
            .map(Argument::trim)
            .min(simplest)
            .orElseThrow();
    return new Step(
        Masks.lowest(deducer.candidates()[argument.cell()]),
        new LessonPlan(network, digits, argument).write());
  }

  private Step beyondTechniques(int[] candidates) {
    Solutions solutions = new ExactSolver(network, limit).solve(digits);
    int[] one = solutions.first();
    OptionalInt free = solutions.differences().findFirst();
    if (free.isPresent()) {
      int cell = free.getAsInt();
      int both = Masks.of(one[cell]) | Masks.of(solutions.last()[cell]);
      Phrase why =
          phrase(
              "From here the puzzle has more than one solution: this cell can be {digits}.",
              Phrases.anyOf(both));
      return new Step(one[cell], bare(cell, Technique.CHOICE, why));
    }
    int cell =
        Collections.min(
            OpenCells.in(candidates).cells(),
            Comparator.comparingInt(it -> Masks.size(candidates[it])));
    Phrase why =
        phrase(
            "No short argument helps here. Of {digits, and}, only one leads to a solution when each is followed to the end.",
            Phrases.each(candidates[cell]));
    return new Step(one[cell], bare(cell, Technique.SEARCH, why));
  }

  private Lesson bare(int cell, Technique technique, Phrase why) {
    return Lesson.of(network.cell(cell), technique, why, List.of(), Map.of(), List.of());
  }

  private int distanceTo(int cell) {
    Cell there = network.cell(cell);
    return Math.abs(there.row() - focus.row()) + Math.abs(there.column() - focus.column());
  }
}
