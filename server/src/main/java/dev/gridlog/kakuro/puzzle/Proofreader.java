package dev.gridlog.kakuro.puzzle;

import dev.gridlog.game.Cell;
import java.util.stream.IntStream;

/** Finds the mistakes in a puzzle that show without solving it. */
public final class Proofreader {
  public static final int MIN_SIDE = 3;
  public static final int MAX_SIDE = 50;

  private Proofreader() {}

  public static void checkSize(int rows, int columns) {
    if (Math.min(rows, columns) < MIN_SIDE || Math.max(rows, columns) > MAX_SIDE) {
      throw Flaw.ofWhole(
          "the grid has %s and %s, but a Kakuro has from %d to %d of each, its clue border included"
              .formatted(count(rows, "row"), count(columns, "column"), MIN_SIDE, MAX_SIDE));
    }
  }

  /** Returns the puzzle, or throws a refusal for its first {@link Flaw}. */
  public static Puzzle check(Puzzle puzzle) {
    checkSize(puzzle.rows(), puzzle.columns());
    for (Cell cell : puzzle.cells()) {
      for (Direction direction : Direction.values()) {
        checkClueHasRun(puzzle, cell, direction);
      }
    }
    for (Run run : puzzle.runs()) {
      checkLength(run);
      checkSum(run);
      checkGivens(puzzle, run);
    }
    checkTotals(puzzle);
    if (puzzle.whiteCells().stream().allMatch(cell -> puzzle.given(cell) != 0)) {
      throw Flaw.ofWhole("the grid has no empty white cell to fill in");
    }
    return puzzle;
  }

  private static void checkClueHasRun(Puzzle puzzle, Cell cell, Direction direction) {
    if (puzzle.at(cell) instanceof Square.Black clue
        && clue.sum(direction) != 0
        && !puzzle.isWhite(direction.next(cell))) {
      throw Flaw.at(
          cell,
          "the clue %d %s has no white cell %s (a clue is written down\\across)"
              .formatted(
                  clue.sum(direction),
                  direction,
                  direction == Direction.DOWN ? "below it" : "to its right"));
    }
  }

  private static void checkLength(Run run) {
    if (run.length() > Run.MAX_LENGTH) {
      throw Flaw.at(
          placeOf(run),
          "the %s run is %d cells long, but a run holds at most %d different digits"
              .formatted(run.direction(), run.length(), Run.MAX_LENGTH));
    }
  }

  private static void checkSum(Run run) {
    int least = IntStream.rangeClosed(1, run.length()).sum();
    int most = IntStream.rangeClosed(10 - run.length(), 9).sum();
    if (run.hasClue() && (run.sum() < least || run.sum() > most)) {
      throw Flaw.at(
          placeOf(run),
          "a run of %s cannot make the sum %d %s, only %s"
              .formatted(
                  count(run.length(), "cell"),
                  run.sum(),
                  run.direction(),
                  least == most ? least : least + " to " + most));
    }
  }

  private static void checkGivens(Puzzle puzzle, Run run) {
    Digits given = Digits.NONE;
    for (Cell cell : run.cells()) {
      int digit = puzzle.given(cell);
      if (digit != 0 && given.contains(digit)) {
        throw Flaw.at(cell, "%d is given twice in one %s run".formatted(digit, run.direction()));
      }
      given = digit == 0 ? given : given.with(digit);
    }
    if (!given.isEmpty() && Combinations.containing(run, given).isEmpty()) {
      throw Flaw.at(
          placeOf(run),
          "the %s run cannot make the sum %d with its given digits %s"
              .formatted(run.direction(), run.sum(), given.ascending()));
    }
  }

  /** Both directions add up the same digits, so a difference means a mistyped clue. */
  private static void checkTotals(Puzzle puzzle) {
    int across = total(puzzle, Direction.ACROSS);
    int down = total(puzzle, Direction.DOWN);
    if (across != down && puzzle.runs().stream().allMatch(Run::hasClue)) {
      throw Flaw.ofWhole(
          ("the across sums add up to %d and the down sums to %d; the two totals must be equal,"
                  + " so a clue is off by %d")
              .formatted(across, down, Math.abs(across - down)));
    }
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

  private static String count(int number, String thing) {
    return number + " " + thing + (number == 1 ? "" : "s");
  }
}
