package dev.gridlog.boggle.solver;

import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;

import dev.gridlog.game.Quote;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A rectangle of tiles. A tile holds lower-case letters, or none if it is a blank. */
public record Grid(int rows, int columns, List<String> tiles) {
  private static final int LONGEST_TILE = 2;

  /** Far more than any real word needs. A made-up one on a made-up grid could need years. */
  private static final int STEPS_TO_SPELL = 500_000;

  private static final Pattern ROW_END = Pattern.compile("\\s*(/|\\R)\\s*");
  private static final Pattern GAP = Pattern.compile("[\\h,]+");
  private static final Pattern STRAY = Pattern.compile("[^a-z.#/,\\h\\v]");

  public static Grid of(List<List<String>> rows) {
    return new Grid(rows.size(), rows.get(0).size(), rows.stream().flatMap(List::stream).toList());
  }

  /**
   * Reads {@code mmgeuskde}, {@code pers/late/sind} or {@code qu i t/e s a/r n d}, in which a dot
   * is a blank, or throws a {@link Refusal}.
   */
  public static Grid parse(String typed) {
    String text = typed.toLowerCase(Locale.ROOT).strip();
    Matcher stray = STRAY.matcher(text);
    if (stray.find()) {
      throw problem("a grid holds the letters a to z, not " + Quote.of(stray.group()));
    }
    List<String> lines = ROW_END.splitAsStream(text).filter(line -> !line.isEmpty()).toList();
    if (lines.size() == 1
        && GAP.splitAsStream(text).allMatch(word -> word.length() > LONGEST_TILE)) {
      lines = GAP.splitAsStream(text).toList();
    }
    List<List<String>> rows =
        lines.stream().map(Grid::tilesOf).filter(row -> !row.isEmpty()).toList();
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
    return rows.size() == 1 && !text.contains("/") ? square(rows.get(0)) : of(rows);
  }

  private static List<String> tilesOf(String line) {
    List<String> tiles =
        GAP.matcher(line).find()
            ? GAP.splitAsStream(line).filter(tile -> !tile.isEmpty()).toList()
            : line.chars().mapToObj(letter -> Character.toString(letter).intern()).toList();
    return tiles.stream().map(Grid::lettersOf).toList();
  }

  private static String lettersOf(String tile) {
    if (tile.equals(".") || tile.equals("#")) {
      return "";
    }
    if (tile.length() > LONGEST_TILE || !tile.chars().allMatch(Character::isLetter)) {
      throw problem("a tile is one or two letters, or a dot for a blank, not " + Quote.of(tile));
    }
    return tile;
  }

  private static Grid square(List<String> tiles) {
    int side = (int) Math.sqrt(tiles.size());
    if (side * side != tiles.size()) {
      throw problem(tiles.size() + " tiles do not make a square; put / between the rows");
    }
    return new Grid(side, side, tiles);
  }

  private static Refusal problem(String cause) {
    return new Refusal(BAD_PUZZLE, cause);
  }

  public List<List<String>> toRows() {
    return IntStream.range(0, rows)
        .mapToObj(row -> tiles.subList(row * columns, (row + 1) * columns))
        .toList();
  }

  /** The neighbour in one of eight directions, or -1 past the edge. Cells are in reading order. */
  int neighbour(int cell, int direction) {
    int step = direction < 4 ? direction : direction + 1;
    int row = cell / columns + step / 3 - 1;
    int column = cell % columns + step % 3 - 1;
    return row < 0 || row >= rows || column < 0 || column >= columns ? -1 : row * columns + column;
  }

  /** Whether a path of tiles spells the word, as far as a few milliseconds can tell. */
  public boolean spells(String word) {
    return word.length() <= LONGEST_TILE * tiles.size()
        && word.matches("[a-z]+")
        && LargeSearch.search(Lexicon.of(List.of(word)), this, STEPS_TO_SPELL).length > 0;
  }
}
