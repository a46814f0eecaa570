package dev.gridlog.kakuro.puzzle;

import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;

import dev.gridlog.game.Cell;
import dev.gridlog.protocol.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Something that makes a puzzle malformed. Its refusal says where before it says what.
 *
 * @param cell absent for a flaw of the whole puzzle
 */
public record Flaw(@Nullable Cell cell, String cause) {
  public static Refusal at(Cell cell, String cause) {
    return new Flaw(cell, cause).refusal();
  }

  public static Refusal ofWhole(String cause) {
    return new Flaw(null, cause).refusal();
  }

  /** Refuses a row that is not as wide as it should be. */
  public static void checkWidth(int row, int cells, int width) {
    if (cells != width) {
      throw at(
          new Cell(row, Math.min(cells, width) + 1),
          "this row is too %s: it has %d cells where the others have %d"
              .formatted(cells < width ? "short" : "long", cells, width));
    }
  }

  public Refusal refusal() {
    String place = cell == null ? "" : "row " + cell.row() + ", column " + cell.column() + ": ";
    return new Refusal(BAD_PUZZLE, place + cause);
  }
}
