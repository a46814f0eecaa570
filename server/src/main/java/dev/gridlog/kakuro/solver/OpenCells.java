package dev.gridlog.kakuro.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * What a solver left undecided.
 *
 * @param amount the wrong candidates that are left, over all cells
 * @param cells those that have any
 */
public record OpenCells(int amount, List<Integer> cells) {
  public static OpenCells in(int[] candidates) {
    int amount = 0;
    List<Integer> cells = new ArrayList<>();
    for (int cell = 0; cell < candidates.length; cell++) {
      if (Masks.isOpen(candidates[cell])) {
        amount += Masks.size(candidates[cell]) - 1;
        cells.add(cell);
      }
    }
    return new OpenCells(amount, cells);
  }

  public boolean isNone() {
    return amount == 0;
  }

  public int anyCell(RandomGenerator random) {
    return cells.get(random.nextInt(cells.size()));
  }
}
