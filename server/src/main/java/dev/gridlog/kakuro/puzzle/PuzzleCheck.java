package dev.gridlog.kakuro.puzzle;

import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.protocol.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the mistakes in a puzzle that show without solving it. */
public final class PuzzleCheck {
  private static final int MIN_SIDE = 3;
  private static final int MAX_SIDE = 50;

  private final Puzzle puzzle;
  private final List<Flaw> flaws = new ArrayList<>();

  private PuzzleCheck(Puzzle puzzle) {
    this.puzzle = puzzle;
  }

  public static void checkSize(int rows, int columns) {
    if (Math.min(rows, columns) < MIN_SIDE || Math.max(rows, columns) > MAX_SIDE) {
      throw Flaw.ofWhole(
          phrase(
              "the grid has {rows, plural, one {# row} other {# rows}} and {columns, plural, one {# column} other {# columns}}, but a Kakuro has from {least} to {most} of each, its clue border included",
              rows,
              columns,
              MIN_SIDE,
              MAX_SIDE));
    }
  }

  /** Returns the puzzle, or throws a refusal for its first flaw. */
  public static Puzzle check(Puzzle puzzle) {
    checkSize(puzzle.rows(), puzzle.columns());
    Optional<Flaw> first = flaws(puzzle).stream().findFirst().or(() -> unequalTotals(puzzle));
    if (first.isPresent()) {
      throw first.get().refusal();
    }
    return puzzle;
  }

  /** Every flaw but {@link #unequalTotals}, which says little while there are others. */
  public static List<Flaw> flaws(Puzzle puzzle) {
    PuzzleCheck check = new PuzzleCheck(puzzle);
    for (Cell cell : puzzle.cells()) {
      for (Direction direction : Direction.values()) {
        check.checkClueHasRun(cell, direction);
      }
    }
    puzzle.runs().forEach(check::checkRun);
    if (puzzle.whiteCells().stream().allMatch(cell -> puzzle.given(cell) != 0)) {
      check.note(null, null, phrase("the grid has no empty white cell to fill in"));
    }
    return List.copyOf(check.flaws);
  }

  private void note(@Nullable Cell cell, @Nullable Direction direction, Phrase cause) {
    flaws.add(new Flaw(cell, direction, cause));
  }

  /** One flaw is enough for a run, as the later checks would only repeat it. */
  private void checkRun(Run run) {
    int before = flaws.size();
    for (Consumer<Run> check :
        List.<Consumer<Run>>of(this::checkLength, this::checkSum, this::checkGivens)) {
      if (flaws.size() == before) {
        check.accept(run);
      }
    }
  }

  private void checkClueHasRun(Cell cell, Direction direction) {
    if (puzzle.at(cell) instanceof Square.Black clue
        && clue.sum(direction) != 0
        && !puzzle.isWhite(direction.next(cell))) {
      note(
          cell,
          direction,
          direction == Direction.DOWN
              ? phrase(
                  "the clue {sum} down has no white cell below it (a clue is written down\\across)",
                  clue.sum(direction))
              : phrase(
                  "the clue {sum} across has no white cell to its right (a clue is written down\\across)",
                  clue.sum(direction)));
    }
  }

  private void checkLength(Run run) {
    if (run.length() > Run.MAX_LENGTH) {
      note(
          placeOf(run),
          run.direction(),
          phrase(
              "the {direction} run is {count} cells long, but a run holds at most {most} different digits",
              run.direction().inWords(),
              run.length(),
              Run.MAX_LENGTH));
    }
  }

  private void checkSum(Run run) {
    int least = IntStream.rangeClosed(1, run.length()).sum();
    int most = IntStream.rangeClosed(10 - run.length(), 9).sum();
    if (run.hasClue() && (run.sum() < least || run.sum() > most)) {
      note(
          placeOf(run),
          run.direction(),
          phrase(
              "a run of {count, plural, one {# cell} other {# cells}} cannot make the sum {sum} {direction}, only {sums}",
              run.length(),
              run.sum(),
              run.direction().inWords(),
              least == most ? least : phrase("{low} to {high}", least, most)));
    }
  }

  private void checkGivens(Run run) {
    Digits given = Digits.NONE;
    for (Cell cell : run.cells()) {
      int digit = puzzle.given(cell);
      if (digit != 0 && given.contains(digit)) {
        note(
            cell,
            run.direction(),
            phrase(
                "{digit} is given twice in one {direction} run", digit, run.direction().inWords()));
        return;
      }
      given = digit == 0 ? given : given.with(digit);
    }
    if (!given.isEmpty() && !canHold(run, given)) {
      note(
          placeOf(run),
          run.direction(),
          phrase(
              "the {direction} run cannot make the sum {sum} with its given digits [{digits}]",
              run.direction().inWords(),
              run.sum(),
              given.ascending()));
    }
  }

  private static boolean canHold(Run run, Digits given) {
    return IntStream.range(0, 1 << 9)
        .mapToObj(Digits::new)
        .filter(set -> set.size() == run.length() && set.containsAll(given))
        .anyMatch(set -> !run.hasClue() || set.sum() == run.sum());
  }

  /** Both directions add up the same digits, so a difference means a mistyped clue. */
  public static Optional<Flaw> unequalTotals(Puzzle puzzle) {
    int across = total(puzzle, Direction.ACROSS);
    int down = total(puzzle, Direction.DOWN);
    if (across == down || !puzzle.runs().stream().allMatch(Run::hasClue)) {
      return Optional.empty();
    }
    return Optional.of(
        new Flaw(
            null,
            null,
            phrase(
                "the across sums add up to {across} and the down sums to {down}; the two totals must be equal,"
                    + " so a clue is off by {difference}",
                across,
                down,
                Math.abs(across - down))));
  }

  private static int total(Puzzle puzzle, Direction direction) {
    return puzzle.runs().stream()
        .filter(run -> run.direction() == direction)
        .mapToInt(Run::sum)
        .sum();
  }

  private static Cell placeOf(Run run) {
    return run.hasClue() ? run.clueCell() : run.cells().get(0);
  }
}
