package dev.gridlog.kakuro.format;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.puzzle.Flaw;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.PuzzleCheck;
import dev.gridlog.kakuro.puzzle.Run;
import dev.gridlog.kakuro.puzzle.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The canonical text of a puzzle, used in states and logs: a line a row, tokens split by one space.
 * {@code #} is black, {@code .} is white, a digit is a given, and {@code 23\17} is a clue with the
 * down sum first, of which either side may be empty.
 */
public final class GridNotation {

  /** Every game that is opened reads its grid, so each usual token is worked out once. */
  private static final Map<String, Square> BY_TOKEN = squaresByToken();

  private GridNotation() {}

  private static Map<String, Square> squaresByToken() {
    List<Square> squares = new ArrayList<>();
    for (int digit = 0; digit <= 9; digit++) {
      squares.add(new Square.White(digit));
    }
    for (int down = 0; down <= Run.MAX_SUM; down++) {
      for (int across = 0; across <= Run.MAX_SUM; across++) {
        squares.add(new Square.Black(down, across));
      }
    }
    return squares.stream().collect(Collectors.toMap(GridNotation::token, square -> square));
  }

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
    boolean isCanonical =
        BY_TOKEN.get(tokens.get(0).get(0)) instanceof Square.Black
            && tokens.stream().allMatch(BY_TOKEN.keySet()::containsAll);
    // A save file may have been edited by hand.
    return isCanonical
        ? new Puzzle(tokens.stream().map(row -> row.stream().map(BY_TOKEN::get).toList()).toList())
        : Dialect.read(tokens);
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
