package dev.gridlog.kakuro.rules;

import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.contest.Handicap;
import dev.gridlog.game.grid.Cell;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One player in a race.
 *
 * @param finish absent until they have finished
 * @param lateMillis how long they wait after the start, for a rival's head start
 */
record Racer(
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
      return new Racer(blank.with(cells), finish, left, handicap, lateMillis);
    }
  }

  Snapshot toSnapshot() {
    return new Snapshot(sheet.written(), finish, left, handicap, lateMillis);
  }

  /** The cells that their handicap filled. */
  List<Cell> given() {
    return sheet.puzzle().whiteCells().stream().filter(sheet::isDeduced).toList();
  }

  boolean hasFinished() {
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
}
