package dev.gridlog.kakuro;

import dev.gridlog.game.Cell;
import dev.gridlog.game.Changes;
import dev.gridlog.game.Fact;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Viewer;
import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A sheet's cells as they appear in states. */
final class SheetView {
  /** Where in a state the cells appear, and if not to all, to whom. */
  record Window(List<String> path, @Nullable Viewer viewer) {}

  private record CellView(
      @Nullable Integer digit,
      @Nullable PlayerId by,
      @Nullable Boolean deduced,
      @Nullable Digits marks,
      @Nullable Digits candidates,
      @Nullable Boolean conflict) {}

  private final Puzzle puzzle;
  private final Sheet sheet;
  private final List<Window> windows;

  SheetView(Puzzle puzzle, Sheet sheet, List<Window> windows) {
    this.puzzle = puzzle;
    this.sheet = sheet;
    this.windows = windows;
  }

  List<Fact> facts() {
    List<Fact> facts = new ArrayList<>();
    puzzle.whiteCells().forEach(cell -> expect(cell, facts::add));
    return facts;
  }

  /** Every cell that has something in it, by name. */
  Object snapshot() {
    Map<String, CellView> cells = new LinkedHashMap<>();
    puzzle.whiteCells().forEach(cell -> cells.computeIfAbsent(cell.toString(), name -> view(cell)));
    return cells;
  }

  void expect(CellWrite write, Changes changes) {
    if (changes.equals(Changes.IGNORED)) {
      return;
    }
    expect(write.cell(), changes);
    if (write instanceof CellWrite.Digit digit) {
      sheet.neighboursChangedBy(digit).forEach(cell -> expect(cell, changes));
    }
  }

  void expect(Cell cell, Changes changes) {
    for (Window window : windows) {
      List<String> path = new ArrayList<>(window.path());
      path.add(cell.toString());
      changes.expect(new Fact(window.viewer(), path, () -> view(cell)));
    }
  }

  private @Nullable CellView view(Cell cell) {
    CellWrite.Digit placed = sheet.placed(cell);
    Digits marks = sheet.marks(cell).isEmpty() ? null : sheet.marks(cell);
    if (placed != null) {
      Boolean conflict = sheet.conflicts(cell) ? true : null;
      return new CellView(placed.digit(), placed.by(), placed.deduced(), marks, null, conflict);
    }
    Digits candidates =
        sheet.showsCandidates(cell) && sheet.digit(cell) == 0 ? sheet.candidates(cell) : null;
    return marks == null && candidates == null
        ? null
        : new CellView(null, null, null, marks, candidates, null);
  }
}
