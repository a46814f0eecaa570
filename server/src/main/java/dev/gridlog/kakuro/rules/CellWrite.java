package dev.gridlog.kakuro.rules;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.undo.Write;
import dev.gridlog.kakuro.puzzle.Digits;
import org.jspecify.annotations.Nullable;

/** A cell has two parts that are written and undone apart: its digit and its pencil marks. */
sealed interface CellWrite extends Write {
  Cell cell();

  /**
   * The digit carries its author, so that an undo brings back their colour with it.
   *
   * @param deduced true if the solver placed it, at the author's request
   */
  @JsonTypeName("digit")
  record Digit(Cell cell, @Nullable Integer digit, @Nullable PlayerId by, @Nullable Boolean deduced)
      implements CellWrite {
    static Digit none(Cell cell) {
      return new Digit(cell, null, null, null);
    }

    /** The digit, or 0. */
    int value() {
      return digit == null ? 0 : digit;
    }

    @Override
    public Write erased() {
      return none(cell);
    }
  }

  @JsonTypeName("marks")
  record Marks(Cell cell, Digits digits) implements CellWrite {
    @Override
    public Write erased() {
      return new Marks(cell, Digits.NONE);
    }
  }
}
