package dev.gridlog.kakuro.puzzle;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.grid.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of squares and the runs that they form. Immutable. It takes any rectangle, so that a
 * stored puzzle always opens; {@link PuzzleCheck} says whether one is fit to play.
 */
public final class Puzzle {
  /** In place of a white index, for a black cell. */
  public static final int NOT_WHITE = -1;

  private final List<List<Square>> squares;
  private final int rows;
  private final int columns;
  private final List<Cell> whiteCells;
  private final int[] whiteIndexes;
  private final int[] givens;
  private final List<Run> runs;

  /** For each cell, its across run and then its down run. */
  private final @Nullable Run[] runsOfCells;

  public Puzzle(List<List<Square>> lines) {
    squares = lines.stream().map(List::copyOf).toList();
    rows = squares.size();
    columns = squares.get(0).size();
    whiteCells = List.copyOf(cells().stream().filter(this::isWhite).toList());
    givens = whiteCells.stream().mapToInt(this::given).toArray();
    whiteIndexes = new int[rows() * columns()];
    Arrays.fill(whiteIndexes, NOT_WHITE);
    for (int i = 0; i < whiteCells.size(); i++) {
      whiteIndexes[indexOf(whiteCells.get(i))] = i;
    }
    runsOfCells = new Run[2 * rows * columns];
    List<Run> found = new ArrayList<>();
    for (Direction direction : Direction.values()) {
      for (Cell cell : whiteCells) {
        if (!isWhite(direction.previous(cell))) {
          Run run = runFrom(cell, direction);
          found.add(run);
          int place = direction == Direction.ACROSS ? 0 : 1;
          run.cells().forEach(member -> runsOfCells[2 * indexOf(member) + place] = run);
        }
      }
    }
    runs = List.copyOf(found);
  }

  private Run runFrom(Cell first, Direction direction) {
    List<Cell> members = new ArrayList<>();
    for (Cell cell = first; isWhite(cell); cell = direction.next(cell)) {
      members.add(cell);
    }
    int sum = at(direction.previous(first)) instanceof Square.Black clue ? clue.sum(direction) : 0;
    return new Run(direction, sum, List.copyOf(members));
  }

  /** This puzzle with other squares in some cells. */
  public Puzzle with(Map<Cell, Square> changed) {
    List<List<Square>> lines = new ArrayList<>();
    squares.forEach(row -> lines.add(new ArrayList<>(row)));
    changed.forEach((cell, square) -> lines.get(cell.row() - 1).set(cell.column() - 1, square));
    return new Puzzle(lines);
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  public List<List<Square>> squares() {
    return squares;
  }

  /** Every cell, in reading order. */
  public List<Cell> cells() {
    return new Size(rows, columns).cells();
  }

  public List<Cell> whiteCells() {
    return whiteCells;
  }

  /** A white cell's place among the {@link #whiteCells}. */
  public int whiteIndexOf(Cell cell) {
    return whiteIndexes[indexOf(cell)];
  }

  /** The same for the cell with this {@link #indexOf index}, or {@link #NOT_WHITE}. */
  public int whiteIndexAt(int index) {
    return whiteIndexes[index];
  }

  /** For each of the {@link #whiteCells}, its printed digit or 0. */
  public int[] givens() {
    return givens.clone();
  }

  /** Takes a digit or 0 for each white cell, and gives the digits that are not printed. */
  public Map<Cell, Integer> placed(int[] digits) {
    Map<Cell, Integer> placed = new LinkedHashMap<>();
    for (int i = 0; i < digits.length; i++) {
      if (digits[i] != 0 && givens[i] == 0) {
        placed.put(whiteCells.get(i), digits[i]);
      }
    }
    return placed;
  }

  /** Across runs first, each kind in reading order. */
  public List<Run> runs() {
    return runs;
  }

  /** A white cell's across run, then its down run. */
  public List<Run> runsThrough(Cell cell) {
    Run across = runsOfCells[2 * indexOf(cell)];
    Run down = runsOfCells[2 * indexOf(cell) + 1];
    return across == null || down == null ? List.of() : List.of(across, down);
  }

  /** The cell's place in reading order, for arrays with an element for each cell. */
  public int indexOf(Cell cell) {
    if (!contains(cell)) {
      throw new IllegalArgumentException(cell + " is outside the grid");
    }
    return (cell.row() - 1) * columns() + cell.column() - 1;
  }

  public boolean contains(Cell cell) {
    return cell.row() >= 1
        && cell.row() <= rows()
        && cell.column() >= 1
        && cell.column() <= columns();
  }

  /** The square in a cell, or null outside the grid. */
  public @Nullable Square at(Cell cell) {
    return contains(cell) ? squares.get(cell.row() - 1).get(cell.column() - 1) : null;
  }

  public boolean isWhite(Cell cell) {
    return at(cell) instanceof Square.White;
  }

  /** The digit printed in a cell, or 0. */
  public int given(Cell cell) {
    return at(cell) instanceof Square.White white ? white.given() : 0;
  }
}
