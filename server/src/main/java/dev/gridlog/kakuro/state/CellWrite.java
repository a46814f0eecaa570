package dev.gridlog.kakuro.state;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.undo.Write;
import dev.gridlog.kakuro.puzzle.Digits;
import org.jspecify.annotations.Nullable;

/** A cell has two parts that are written and undone apart: its digit and its pencil marks. */
public sealed interface CellWrite extends Write {
  Cell cell();

  /** What an event writes, or null if it is no move. */
  static @Nullable CellWrite of(KakuroEvent event, PlayerId by) {
    if (event instanceof KakuroEvent.DigitSet set) {
      return new Digit(set.cell(), set.digit(), by, null);
    } else if (event instanceof KakuroEvent.DigitDeduced step) {
      return new Digit(step.cell(), step.digit(), by, true);
    } else if (event instanceof KakuroEvent.DigitCleared cleared) {
      return Digit.none(cleared.cell());
    }
    return event instanceof KakuroEvent.MarksSet marks
        ? new Marks(marks.cell(), marks.digits())
        : null;
  }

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
    public int value() {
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
