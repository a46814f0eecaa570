package dev.gridlog.kakuro.format;

import dev.gridlog.game.Cell;
import dev.gridlog.game.Quote;
import dev.gridlog.kakuro.puzzle.Flaw;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Square;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The canonical text of a puzzle, used in states and logs: a line a row, tokens split by one space.
 * {@code #} is black, {@code .} is white, a digit is a given, and {@code 23\17} is a clue with the
 * down sum first, of which either side may be empty.
 */
public final class GridNotation {
  private static final Pattern GIVEN = Pattern.compile("[1-9]");
  private static final Pattern CLUE = Pattern.compile("(\\d{0,9})\\\\(\\d{0,9})");

  private GridNotation() {}

  public static List<String> write(Puzzle puzzle) {
    return puzzle.squares().stream()
        .map(row -> row.stream().map(GridNotation::token).collect(Collectors.joining(" ")))
        .toList();
  }

  /** Reads back what {@link #write} wrote. For a person's text, see {@link PuzzleReader}. */
  public static Puzzle read(List<String> lines) {
    return fromTokens(lines.stream().map(line -> List.of(line.split(" ", -1))).toList());
  }

  static Puzzle fromTokens(List<List<String>> tokens) {
    List<List<Square>> rows = new ArrayList<>();
    for (List<String> line : tokens) {
      List<Square> row = new ArrayList<>();
      for (String token : line) {
        row.add(square(token, new Cell(rows.size() + 1, row.size() + 1)));
      }
      rows.add(row);
    }
    checkRectangular(rows);
    return new Puzzle(rows);
  }

  /** Most rows are right, so the commonest width shows which row is ragged, even the first. */
  private static void checkRectangular(List<List<Square>> rows) {
    int width = commonestWidth(rows);
    for (int row = 1; row <= rows.size(); row++) {
      int cells = rows.get(row - 1).size();
      if (cells != width) {
        throw Flaw.at(
            new Cell(row, Math.min(cells, width) + 1),
            "this row is too %s: it has %d cells where the others have %d"
                .formatted(cells < width ? "short" : "long", cells, width));
      }
    }
  }

  private static int commonestWidth(List<List<Square>> rows) {
    var rowsByWidth =
        rows.stream().collect(Collectors.groupingBy(List::size, Collectors.counting()));
    return rows.stream()
        .map(List::size)
        .max(Comparator.comparing(width -> rowsByWidth.getOrDefault(width, 0L)))
        .orElseThrow();
  }

  private static Square square(String token, Cell cell) {
    if (token.equals("#")) {
      return Square.BLOCK;
    }
    if (token.equals(".")) {
      return Square.EMPTY;
    }
    if (GIVEN.matcher(token).matches()) {
      return new Square.White(Integer.parseInt(token));
    }
    Matcher clue = CLUE.matcher(token);
    if (clue.matches()) {
      return new Square.Black(sum(clue.group(1)), sum(clue.group(2)));
    }
    throw Flaw.at(
        cell,
        "unknown token "
            + Quote.of(token)
            + "; write # for black, . for white, a digit for a given, or a clue like 23\\17");
  }

  private static int sum(String digits) {
    return digits.isEmpty() ? 0 : Integer.parseInt(digits);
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
