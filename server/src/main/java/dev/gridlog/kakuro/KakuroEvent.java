package dev.gridlog.kakuro;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.game.Cell;
import dev.gridlog.game.Event;
import dev.gridlog.game.PlayerId;
import dev.gridlog.kakuro.puzzle.Digits;
import java.util.List;

/** What a Kakuro's log holds. Conflicts and the finish are derived, so they are not events. */
sealed interface KakuroEvent extends Event {

  /** The puzzle, in grid notation. */
  @JsonTypeName("created")
  record Created(List<String> grid) implements KakuroEvent {}

  @JsonTypeName("digit_set")
  record DigitSet(Cell cell, int digit) implements KakuroEvent, Move {
    @Override
    public CellWrite write(PlayerId by) {
      return new CellWrite.Digit(cell, digit, by);
    }
  }

  @JsonTypeName("digit_cleared")
  record DigitCleared(Cell cell) implements KakuroEvent, Move {
    @Override
    public CellWrite write(PlayerId by) {
      return CellWrite.Digit.none(cell);
    }
  }

  @JsonTypeName("marks_set")
  record MarksSet(Cell cell, Digits digits) implements KakuroEvent, Move {
    @Override
    public CellWrite write(PlayerId by) {
      return new CellWrite.Marks(cell, digits);
    }
  }

  /** An event that writes one part, and can be undone. */
  interface Move extends Event {
    CellWrite write(PlayerId by);
  }
}
