package dev.gridlog.kakuro.puzzle;

import static dev.gridlog.protocol.Phrase.phrase;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.protocol.Phrase;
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

  Phrase inWords() {
    return this == ACROSS
        ? phrase("across // a run's direction, in a form that never inflects")
        : phrase("down // a run's direction, in a form that never inflects");
  }
}
