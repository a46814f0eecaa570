package dev.gridlog.kakuro.puzzle;

import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;
import static dev.gridlog.protocol.Phrase.phrase;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.protocol.Phrase;
import dev.gridlog.protocol.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Something that makes a puzzle malformed. Its refusal says where before it says what.
 *
 * @param cell absent for a flaw of the whole puzzle
 * @param direction of the run or clue that it is in, if it is in one
 * @param key with {@code values}, the phrase of the {@code cause}
 */
public record Flaw(
    @Nullable Cell cell,
    @Nullable Direction direction,
    String cause,
    String key,
    @Nullable ObjectNode values) {
  Flaw(@Nullable Cell cell, @Nullable Direction direction, Phrase cause) {
    this(cell, direction, cause.toString(), cause.key(), cause.values());
  }

  public static Refusal at(Cell cell, Phrase cause) {
    return new Flaw(cell, null, cause).refusal();
  }

  public static Refusal ofWhole(Phrase cause) {
    return new Flaw(null, null, cause).refusal();
  }

  /** Refuses a row that is not as wide as it should be. */
  public static void checkWidth(int row, int cells, int width) {
    if (cells != width) {
      throw at(
          new Cell(row, Math.min(cells, width) + 1),
          cells < width
              ? phrase(
                  "this row is too short: it has {count} cells where the others have {width}",
                  cells,
                  width)
              : phrase(
                  "this row is too long: it has {count} cells where the others have {width}",
                  cells,
                  width));
    }
  }

  public Refusal refusal() {
    Phrase what = new Phrase(key, values);
    return new Refusal(
        BAD_PUZZLE,
        cell == null
            ? what
            : phrase("row {row}, column {column}: {cause}", cell.row(), cell.column(), what));
  }
}
