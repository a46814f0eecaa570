package dev.gridlog.kakuro.state;

import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.contest.Attempt;
import dev.gridlog.game.contest.Handicap;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.puzzle.Square;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One player in a race.
 *
 * @param finish absent until they have finished
 * @param lateMillis how long they wait after the start, for a rival's head start
 */
public record Racer(
    Sheet sheet, @Nullable Finish finish, boolean left, Handicap handicap, long lateMillis) {
  /** The time is from the start. */
  record Finish(int rank, long millis) {}

  record Snapshot(
      Map<Cell, Sheet.Entry> cells,
      @Nullable Finish finish,
      boolean left,
      Handicap handicap,
      long lateMillis) {
    Racer restore(Sheet blank) {
      return new Racer(blank.restore(cells), finish, left, handicap, lateMillis);
    }
  }

  Snapshot toSnapshot() {
    return new Snapshot(sheet.written(), finish, left, handicap, lateMillis);
  }

  public boolean hasFinished() {
    return finish != null;
  }

  @Nullable Integer rank() {
    return finish == null ? null : finish.rank();
  }

  @Nullable Long millis() {
    return finish == null ? null : finish.millis();
  }

  long headStartMillis() {
    return left ? 0 : 1_000L * requireNonNullElse(handicap.headStart(), 0);
  }

  Racer with(Sheet other, @Nullable Finish reached) {
    return new Racer(other, reached, left, handicap, lateMillis);
  }

  Racer with(Handicap other) {
    return new Racer(sheet, finish, left, other, lateMillis);
  }

  Racer lateBy(long millis) {
    return new Racer(sheet, finish, left, handicap, millis);
  }

  Racer gone() {
    return new Racer(sheet, finish, true, handicap, lateMillis);
  }

  /** How many digits they have written themselves. */
  int progress() {
    return sheet.filledCells() - given().size();
  }

  /** Those that the solution has too, or while none is known, those with no conflict. */
  long goodDigits(@Nullable String solution) {
    if (solution == null) {
      return sheet.filledWithoutConflict();
    }
    int[] digits = sheet.whiteDigits();
    int[] printed = sheet.puzzle().givens();
    return IntStream.range(0, digits.length)
        .filter(cell -> printed[cell] == 0 && digits[cell] == solution.charAt(cell) - '0')
        .count();
  }

  /** Its puzzle has the digits of their handicap printed in it. */
  Attempt attempt(@Nullable String solution) {
    Map<Cell, Square> given =
        given().stream()
            .collect(Collectors.toMap(cell -> cell, cell -> new Square.White(sheet.digit(cell))));
    int count = Math.max(0, (int) goodDigits(solution) - given.size());
    return new Attempt(
        Map.of(
            "puzzle",
            String.join("\n", GridNotation.write(sheet.puzzle().with(given))),
            "mode",
            Mode.RACE),
        lateMillis,
        new Attempt.Result(
            count, finish == null ? null : finish.millis() - lateMillis, null, null));
  }

  /** The cells that their handicap filled. */
  private List<Cell> given() {
    return sheet.puzzle().whiteCells().stream().filter(sheet::isDeduced).toList();
  }
}
