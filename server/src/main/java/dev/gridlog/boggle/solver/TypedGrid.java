package dev.gridlog.boggle.solver;

import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;

import dev.gridlog.game.Quote;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads text that is one grid and nothing else. For a file, see {@link GridFile}. */
public final class TypedGrid {
  private static final Pattern ROW_END = Pattern.compile("\\s*(/|\\R)\\s*");
  private static final Pattern GAP = Pattern.compile("[\\h,]+");
  private static final Pattern STRAY = Pattern.compile("[^a-z.#/,\\h\\v]");
  private static final Pattern QU_OR_LETTER = Pattern.compile("qu|.");

  private TypedGrid() {}

  /**
   * Reads {@code mmgeuskde}, {@code pers/late/sind} or {@code qu i t/e s a/r n d}, in which a dot
   * is a blank, or throws a {@link Refusal}.
   */
  public static Grid parse(String typed) {
    List<List<String>> rows = rows(typed);
    if (rows.isEmpty()) {
      throw problem("the grid is empty");
    }
    for (int row = 1; row < rows.size(); row++) {
      if (rows.get(row).size() != rows.get(0).size()) {
        throw problem(
            "row %d has %d tiles, but row 1 has %d"
                .formatted(row + 1, rows.get(row).size(), rows.get(0).size()));
      }
    }
    return rows.size() == 1 && !typed.contains("/") ? square(rows.get(0)) : Grid.of(rows);
  }

  /** The tiles, in rows of any length. "qu" is one tile where only that makes them fit. */
  static List<List<String>> rows(String typed) {
    String text = typed.toLowerCase(Locale.ROOT).strip();
    Matcher stray = STRAY.matcher(text);
    if (stray.find()) {
      throw problem("a grid holds the letters a to z, not " + Quote.of(stray.group()));
    }
    List<String> lines = ROW_END.splitAsStream(text).filter(line -> !line.isEmpty()).toList();
    if (lines.size() == 1
        && GAP.splitAsStream(lines.get(0)).allMatch(word -> word.length() > Grid.LONGEST_TILE)) {
      lines = GAP.splitAsStream(lines.get(0)).toList();
    }
    List<List<String>> rows = split(lines, false);
    if (fit(rows) || !text.contains("qu") || (rows.size() == 1 && text.contains("/"))) {
      return rows;
    }
    List<List<String>> withQu = split(lines, true);
    return fit(withQu) ? withQu : rows;
  }

  private static boolean fit(List<List<String>> rows) {
    return rows.size() == 1
        ? isSquare(rows.get(0).size())
        : rows.stream().map(List::size).distinct().count() <= 1;
  }

  private static List<List<String>> split(List<String> lines, boolean quIsATile) {
    return lines.stream()
        .map(line -> tilesOf(line, quIsATile).map(TypedGrid::lettersOf).toList())
        .filter(row -> !row.isEmpty())
        .toList();
  }

  private static Stream<String> tilesOf(String line, boolean quIsATile) {
    if (GAP.matcher(line).find()) {
      return GAP.splitAsStream(line).filter(tile -> !tile.isEmpty());
    }
    return (quIsATile
            ? QU_OR_LETTER.matcher(line).results().map(MatchResult::group)
            : line.chars().mapToObj(Character::toString))
        .map(String::intern);
  }

  private static String lettersOf(String tile) {
    if (tile.equals(".") || tile.equals("#")) {
      return "";
    }
    if (tile.length() > Grid.LONGEST_TILE || !tile.chars().allMatch(Character::isLetter)) {
      throw problem("a tile is one or two letters, or a dot for a blank, not " + Quote.of(tile));
    }
    return tile;
  }

  private static Grid square(List<String> tiles) {
    if (!isSquare(tiles.size())) {
      throw problem(tiles.size() + " tiles do not make a square; put / between the rows");
    }
    int side = (int) Math.sqrt(tiles.size());
    return new Grid(side, side, tiles);
  }

  static boolean isSquare(int tiles) {
    int side = (int) Math.sqrt(tiles);
    return side * side == tiles;
  }

  static Refusal problem(String cause) {
    return new Refusal(BAD_PUZZLE, cause);
  }
}
