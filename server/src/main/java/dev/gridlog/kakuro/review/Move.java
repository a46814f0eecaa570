package dev.gridlog.kakuro.review;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.deduction.Technique;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one event did to the digits of a grid.
 *
 * @param millis the time played up to it
 * @param thought how much of that its player had spent since their move before
 * @param digits the cells that changed, with 0 for one that was emptied
 * @param taught the technique of the hint or the solver's step that it follows
 */
public record Move(
    long seq,
    long millis,
    long thought,
    PlayerId by,
    Source source,
    Map<Cell, Integer> digits,
    @Nullable Technique taught) {
  /** Where its digits come from. */
  public enum Source {
    PLAYER,
    HINT,
    SOLVER,
    /** An undo, a redo or a rewind, which brings back digits that have been judged. */
    HISTORY
  }
}
