package dev.gridlog.kakuro.format;

import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.text.Quote;
import dev.gridlog.kakuro.puzzle.Flaw;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.PuzzleCheck;
import dev.gridlog.kakuro.puzzle.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The file that puzz.link saves: its name, "kakuro", the rows and the columns without the clue
 * border, then the grid with the across sum first. The player's entries follow, and are not read.
 * An address may hold the whole file, with a slash for each line end.
 */
public final class Pzprv3 {
  private static final Pattern START =
      Pattern.compile("(?im)(^[^\\w\\n]*+|(?<=[?&;]))pzprv3(\\.\\d)?(?=[^\\w\\n]*+$|\"?/)");
  private static final Pattern LINE_END = Pattern.compile("[\\n/]");

  /**
   * A spreadsheet adds quotes and separators, and an address has + or _ for a space. A comma counts
   * as one only outside a clue.
   */
  private static final Pattern TOKEN = Pattern.compile("-?\\d+,-?\\d+|[^\\s\",;+_]+");

  private static final Pattern PAIR = Pattern.compile("(-1|\\d{1,9}),(-1|\\d{1,9})");
  private static final Pattern NUMBER = Pattern.compile("-1|\\d{1,9}");
  private static final int HEADER_LINES = 4;

  private Pzprv3() {}

  static boolean isIn(String text) {
    return START.matcher(text).find();
  }

  static Puzzle read(String text) {
    int start = START.matcher(text).results().findFirst().orElseThrow().start();
    List<List<String>> lines =
        LINE_END
            .splitAsStream(text.substring(start))
            .map(line -> TOKEN.matcher(line).results().map(MatchResult::group).toList())
            .filter(tokens -> !tokens.isEmpty())
            .toList();
    if (lines.size() < HEADER_LINES || !lines.get(1).get(0).equalsIgnoreCase("kakuro")) {
      throw Flaw.ofWhole(
          phrase("a pzprv3 file begins with pzprv3, kakuro, its rows and its columns"));
    }
    int rows = side(lines.get(2).get(0)) + 1;
    int columns = side(lines.get(3).get(0)) + 1;
    PuzzleCheck.checkSize(rows, columns);
    if (lines.size() < HEADER_LINES + rows) {
      throw Flaw.ofWhole(
          phrase(
              "the file is cut short: it has {count} of its {all} rows",
              lines.size() - HEADER_LINES,
              rows));
    }
    List<List<Square>> squares = new ArrayList<>();
    for (List<String> line : lines.subList(HEADER_LINES, HEADER_LINES + rows)) {
      int row = squares.size() + 1;
      Flaw.checkWidth(row, line.size(), columns);
      squares.add(
          IntStream.range(0, columns)
              .mapToObj(i -> square(line.get(i), new Cell(row, i + 1)))
              .toList());
    }
    return new Puzzle(squares);
  }

  private static int side(String token) {
    if (!token.matches("\\d{1,4}")) {
      throw Flaw.ofWhole(
          phrase(
              "a pzprv3 file's third and fourth lines are its size, not {token}", Quote.of(token)));
    }
    return Integer.parseInt(token);
  }

  private static Square square(String token, Cell cell) {
    if (cell.row() == 1 || cell.column() == 1) {
      if (!NUMBER.matcher(token).matches()) {
        throw Flaw.at(
            cell, phrase("the border holds one number a cell, not {token}", Quote.of(token)));
      }
      return cell.row() == 1 ? new Square.Black(sum(token), 0) : new Square.Black(0, sum(token));
    }
    Matcher pair = PAIR.matcher(token);
    if (pair.matches()) {
      return new Square.Black(sum(pair.group(2)), sum(pair.group(1)));
    }
    if (!token.equals(".")) {
      throw Flaw.at(
          cell, phrase("unknown token {token}; write . or a clue like 17,23", Quote.of(token)));
    }
    return Square.EMPTY;
  }

  private static int sum(String number) {
    return Math.max(0, Integer.parseInt(number));
  }

  /** Returns the file's text, or throws a refusal if the format cannot hold the puzzle. */
  public static String write(Puzzle puzzle) {
    checkWritable(puzzle, "a pzprv3 file");
    StringBuilder text = new StringBuilder();
    text.append("pzprv3\nkakuro\n%d\n%d".formatted(puzzle.rows() - 1, puzzle.columns() - 1));
    for (Cell cell : puzzle.cells()) {
      text.append(cell.column() == 1 ? "\n" : "").append(token(puzzle, cell)).append(' ');
    }
    return text + ("\n" + ". ".repeat(puzzle.columns() - 1)).repeat(puzzle.rows() - 1);
  }

  private static String token(Puzzle puzzle, Cell cell) {
    if (!(puzzle.at(cell) instanceof Square.Black clue)) {
      return ".";
    }
    boolean inBorder = cell.row() == 1 || cell.column() == 1;
    return inBorder
        ? Integer.toString(clue.down() + clue.across())
        : clue.across() + "," + clue.down();
  }

  /** Both of puzz.link's formats assume a black border, and know no givens. */
  static void checkWritable(Puzzle puzzle, String format) {
    for (Cell cell : puzzle.whiteCells()) {
      if (puzzle.given(cell) != 0) {
        throw Flaw.at(cell, phrase("{format} cannot hold a given digit", format));
      }
      if (cell.row() == 1 || cell.column() == 1) {
        throw Flaw.at(
            cell, phrase("{format} cannot hold a white cell in the first row or column", format));
      }
    }
  }
}
