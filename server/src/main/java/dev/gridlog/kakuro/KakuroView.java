package dev.gridlog.kakuro;

import dev.gridlog.game.Cell;
import dev.gridlog.game.Changes;
import dev.gridlog.game.Fact;
import dev.gridlog.game.PlayerId;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A sheet as it appears under {@code board} in the state. */
final class KakuroView {
  private record CellView(
      @Nullable Integer digit,
      @Nullable PlayerId by,
      @Nullable Digits marks,
      @Nullable Boolean conflict) {}

  private final Puzzle puzzle;
  private final Sheet sheet;

  KakuroView(Puzzle puzzle, Sheet sheet) {
    this.puzzle = puzzle;
    this.sheet = sheet;
  }

  List<Fact> facts() {
    List<Fact> facts = new ArrayList<>();
    facts.add(Fact.at(List.of("board", "grid"), () -> GridNotation.write(puzzle)));
    facts.add(Fact.at(List.of("board", "cells"), Map::of));
    puzzle.whiteCells().forEach(cell -> facts.add(fact(cell)));
    return facts;
  }

  /** A digit can start or end a conflict for any other digit in its two runs. */
  void expect(CellWrite write, Changes changes) {
    changes.expect(fact(write.cell()));
    if (write instanceof CellWrite.Digit) {
      for (Run run : puzzle.runsThrough(write.cell())) {
        for (Cell cell : run.cells()) {
          if (sheet.digit(cell) != 0) {
            changes.expect(fact(cell));
          }
        }
      }
    }
  }

  private Fact fact(Cell cell) {
    return Fact.at(List.of("board", "cells", cell.toString()), () -> view(cell));
  }

  private @Nullable CellView view(Cell cell) {
    boolean placed = sheet.digit(cell) != 0 && puzzle.given(cell) == 0;
    Digits marks = sheet.marks(cell);
    if (!placed && marks.isEmpty()) {
      return null;
    }
    return new CellView(
        placed ? sheet.digit(cell) : null,
        sheet.author(cell),
        marks.isEmpty() ? null : marks,
        sheet.conflicts(cell) ? true : null);
  }
}
