package dev.gridlog.kakuro.state;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.view.Patch;
import dev.gridlog.game.view.View;
import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Run;
import dev.gridlog.kakuro.solver.Masks;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What players see of a sheet: its digits and marks, with their conflicts and candidates. */
record SheetView(Sheet sheet) {
  private record CellView(
      @Nullable Integer digit,
      @Nullable PlayerId by,
      @Nullable Boolean deduced,
      @Nullable Digits marks,
      @Nullable Digits candidates,
      @Nullable Boolean conflict) {}

  /** Shows the cells that have something in them. */
  void show(View cells) {
    sheet.puzzle().whiteCells().forEach(cell -> cells.put(cell, viewOf(cell)));
  }

  /** Conflicts and candidates change with a write anywhere in a cell's runs. */
  void patchTo(SheetView next, List<CellWrite> writes, Patch cells) {
    Puzzle puzzle = sheet.puzzle();
    BitSet done = new BitSet(puzzle.rows() * puzzle.columns());
    Consumer<Cell> patchOnce =
        cell -> {
          if (!done.get(puzzle.indexOf(cell))) {
            done.set(puzzle.indexOf(cell));
            cells.change(cell, viewOf(cell), next.viewOf(cell));
          }
        };
    for (CellWrite write : writes) {
      patchOnce.accept(write.cell());
      for (Run run : puzzle.runsThrough(write.cell())) {
        run.cells().forEach(patchOnce);
      }
    }
  }

  private @Nullable CellView viewOf(Cell cell) {
    Sheet.Entry entry = sheet.at(cell);
    CellWrite.Digit placed = entry.placed();
    Digits marks = entry.marks().isEmpty() ? null : entry.marks();
    if (placed != null) {
      return new CellView(
          placed.digit(),
          placed.by(),
          placed.deduced(),
          marks,
          null,
          sheet.conflicts(cell) ? true : null);
    }
    Digits candidates = entry.showsCandidates() && sheet.digit(cell) == 0 ? candidates(cell) : null;
    return marks == null && candidates == null
        ? null
        : new CellView(null, null, null, marks, candidates, null);
  }

  /** The digits with which each of an empty cell's runs, taken alone, can still be completed. */
  private Digits candidates(Cell cell) {
    int possible = Masks.ALL;
    for (Run run : sheet.puzzle().runsThrough(cell)) {
      possible &= missingFrom(run);
    }
    return new Digits(possible);
  }

  private int missingFrom(Run run) {
    int present = 0;
    for (Cell cell : run.cells()) {
      if ((present & Masks.of(sheet.digit(cell))) != 0) {
        return 0;
      }
      present |= Masks.of(sheet.digit(cell));
    }
    int missing = 0;
    for (int set : Masks.sets(run.length(), run.sum())) {
      missing |= (set & present) == present ? set & ~present : 0;
    }
    return missing;
  }
}
