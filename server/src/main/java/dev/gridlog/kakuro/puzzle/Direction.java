package dev.gridlog.kakuro.puzzle;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.gridlog.game.Cell;
import java.util.Locale;

/** The way a run goes from its clue. */
public enum Direction {
  ACROSS,
  DOWN;

  public Cell next(Cell cell) {
    return this == ACROSS
        ? Cell.of(cell.row(), cell.column() + 1)
        : Cell.of(cell.row() + 1, cell.column());
  }

  public Cell previous(Cell cell) {
    return this == ACROSS
        ? Cell.of(cell.row(), cell.column() - 1)
        : Cell.of(cell.row() - 1, cell.column());
  }

  @JsonValue
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
