package dev.gridlog.kakuro.format;

import dev.gridlog.game.Cell;
import dev.gridlog.kakuro.puzzle.Flaw;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.PuzzleCheck;
import dev.gridlog.kakuro.puzzle.Square;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The canonical text of a puzzle, used in states and logs: a line a row, tokens split by one space.
 * {@code #} is black, {@code .} is white, a digit is a given, and {@code 23\17} is a clue with the
 * down sum first, of which either side may be empty.
 */
public final class GridNotation {
  private GridNotation() {}

  public static List<String> write(Puzzle puzzle) {
    return puzzle.squares().stream()
        .map(row -> row.stream().map(GridNotation::token).collect(Collectors.joining(" ")))
        .toList();
  }

  /** Reads back what {@link #write} wrote. For a person's text, see {@link PuzzleReader}. */
  public static Puzzle read(List<String> lines) {
    List<List<String>> tokens = lines.stream().map(line -> List.of(line.split(" ", -1))).toList();
    int width = Rows.commonestWidth(tokens);
    PuzzleCheck.checkSize(tokens.size(), width);
    for (int row = 0; row < tokens.size(); row++) {
      Flaw.checkWidth(row + 1, tokens.get(row).size(), width);
    }
    return Dialect.read(tokens);
  }

  /** The rows of a solution: a digit for each white cell, and {@code #} for any other. */
  public static List<String> solution(Puzzle puzzle, int[] digits) {
    StringBuilder text = new StringBuilder();
    for (Cell cell : puzzle.cells()) {
      text.append(puzzle.isWhite(cell) ? Integer.toString(digits[puzzle.whiteIndexOf(cell)]) : "#");
      text.append(cell.column() == puzzle.columns() ? "\n" : "");
    }
    return text.toString().lines().toList();
  }

  private static String token(Square square) {
    if (square instanceof Square.Black clue) {
      return clue.equals(Square.BLOCK) ? "#" : side(clue.down()) + "\\" + side(clue.across());
    }
    int given = ((Square.White) square).given();
    return given == 0 ? "." : Integer.toString(given);
  }

  private static String side(int sum) {
    return sum == 0 ? "" : Integer.toString(sum);
  }
}
