package dev.gridlog.kakuro.state;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.puzzle.Digits;
import dev.gridlog.kakuro.puzzle.Direction;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Run;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A puzzle with what has been written on it, and the mistakes that show. Immutable. */
public final class Sheet {
  record Entry(CellWrite.@Nullable Digit placed, Digits marks, boolean showsCandidates) {
    static final Entry EMPTY = new Entry(null, Digits.NONE, false);
  }

  private final Puzzle puzzle;

  /** By row, so that a move copies one row and shares the others. */
  private final Entry[][] entries;

  /** Given or placed, or else 0. Apart from the entries, as every move reads whole runs of them. */
  private final byte[] digits;

  private final int blanks;
  private final int filled;

  private Sheet(Puzzle puzzle, Entry[][] entries, byte[] digits, int blanks, int filled) {
    this.puzzle = puzzle;
    this.entries = entries;
    this.digits = digits;
    this.blanks = blanks;
    this.filled = filled;
  }

  static Sheet blank(Puzzle puzzle) {
    Entry[] row = new Entry[puzzle.columns()];
    Arrays.fill(row, Entry.EMPTY);
    Entry[][] entries = new Entry[puzzle.rows()][];
    Arrays.fill(entries, row);
    byte[] digits = new byte[puzzle.cells().size()];
    puzzle.cells().forEach(cell -> digits[puzzle.indexOf(cell)] = (byte) puzzle.given(cell));
    int blanks = (int) IntStream.of(puzzle.givens()).filter(given -> given == 0).count();
    return new Sheet(puzzle, entries, digits, blanks, 0);
  }

  Sheet write(List<CellWrite> writes) {
    Entry[][] next = entries.clone();
    byte[] nextDigits = digits.clone();
    int count = filled;
    for (CellWrite write : writes) {
      int index = puzzle.indexOf(write.cell());
      Entry old = entryIn(next, index);
      if (write instanceof CellWrite.Digit digit) {
        count += Integer.signum(digit.value()) - Integer.signum(nextDigits[index]);
        nextDigits[index] = (byte) digit.value();
        put(
            next,
            index,
            new Entry(digit.value() == 0 ? null : digit, old.marks(), old.showsCandidates()));
      } else {
        put(
            next,
            index,
            new Entry(old.placed(), ((CellWrite.Marks) write).digits(), old.showsCandidates()));
      }
    }
    return new Sheet(puzzle, next, nextDigits, blanks, count);
  }

  Sheet showCandidates(@Nullable Cell oneOrAll, boolean show) {
    Entry[][] next = entries.clone();
    for (Cell cell : oneOrAll(oneOrAll)) {
      put(next, puzzle.indexOf(cell), new Entry(at(cell).placed(), marks(cell), show));
    }
    return new Sheet(puzzle, next, digits, blanks, filled);
  }

  /** The cells that are not as on a blank sheet. */
  Map<Cell, Entry> written() {
    Map<Cell, Entry> cells = new LinkedHashMap<>();
    puzzle.whiteCells().forEach(cell -> cells.put(cell, at(cell)));
    cells.values().removeIf(Entry.EMPTY::equals);
    return cells;
  }

  /** Fills a blank sheet with what another had {@link #written}. */
  Sheet restore(Map<Cell, Entry> written) {
    Entry[][] next = entries.clone();
    byte[] nextDigits = digits.clone();
    int count = 0;
    for (Map.Entry<Cell, Entry> cell : written.entrySet()) {
      if (!puzzle.isWhite(cell.getKey())) {
        throw new IllegalArgumentException(cell.getKey() + " is not a white cell");
      }
      int index = puzzle.indexOf(cell.getKey());
      put(next, index, cell.getValue());
      CellWrite.Digit placed = cell.getValue().placed();
      if (placed != null) {
        nextDigits[index] = (byte) placed.value();
        count++;
      }
    }
    return new Sheet(puzzle, next, nextDigits, blanks, count);
  }

  public List<Cell> oneOrAll(@Nullable Cell cell) {
    return cell == null ? puzzle.whiteCells() : List.of(cell);
  }

  SheetView view() {
    return new SheetView(this);
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  Entry at(Cell cell) {
    return entryIn(entries, puzzle.indexOf(cell));
  }

  private Entry entryIn(Entry[][] rows, int index) {
    return rows[index / puzzle.columns()][index % puzzle.columns()];
  }

  private void put(Entry[][] rows, int index, Entry entry) {
    int row = index / puzzle.columns();
    rows[row] = rows[row].clone();
    rows[row][index % puzzle.columns()] = entry;
  }

  public int digit(Cell cell) {
    return digits[puzzle.indexOf(cell)];
  }

  public boolean isDeduced(Cell cell) {
    CellWrite.Digit placed = at(cell).placed();
    return placed != null && placed.deduced() != null;
  }

  public Digits marks(Cell cell) {
    return at(cell).marks();
  }

  public boolean showsCandidates(Cell cell) {
    return at(cell).showsCandidates();
  }

  /** A digit or 0 for each white cell. */
  public int[] whiteDigits() {
    return puzzle.whiteCells().stream().mapToInt(this::digit).toArray();
  }

  int filledCells() {
    return filled;
  }

  long filledWithoutConflict() {
    return puzzle.whiteCells().stream()
        .filter(cell -> at(cell).placed() != null && !conflicts(cell))
        .count();
  }

  public boolean isSolved() {
    return filled == blanks && puzzle.whiteCells().stream().noneMatch(this::conflicts);
  }

  /** Whether a digit is repeated in a run, or that run is over its sum, or full and short. */
  boolean conflicts(Cell cell) {
    int own = digit(cell);
    for (Run run : puzzle.runsThrough(cell)) {
      int total = 0;
      int copies = 0;
      boolean full = true;
      int first = puzzle.indexOf(run.cells().get(0));
      int step = run.direction() == Direction.ACROSS ? 1 : puzzle.columns();
      for (int i = 0; i < run.length(); i++) {
        int digit = digits[first + i * step];
        total += digit;
        copies += digit == own ? 1 : 0;
        full &= digit != 0;
      }
      if (copies > 1 || run.rulesOut(total, full)) {
        return true;
      }
    }
    return false;
  }
}
