package dev.gridlog.kakuro.puzzle;

import dev.gridlog.game.grid.Cell;
import java.util.List;

/**
 * White cells in a line, which must hold different digits.
 *
 * @param sum what they add up to, or 0 for a run with no clue
 */
public record Run(Direction direction, int sum, List<Cell> cells) {
  public static final int MAX_LENGTH = 9;
  public static final int MAX_SUM = 45;

  public boolean hasClue() {
    return sum != 0;
  }

  /** Whether the digits in it are over its sum, or fill it and are short. */
  public boolean rulesOut(int total, boolean isFull) {
    return hasClue() && (isFull ? total != sum : total > sum);
  }

  public int length() {
    return cells.size();
  }

  /** The cell before the first, where the sum is printed. */
  public Cell clueCell() {
    return direction.previous(cells.get(0));
  }
}
