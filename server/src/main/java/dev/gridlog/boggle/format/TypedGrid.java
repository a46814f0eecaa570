package dev.gridlog.boggle.format;

import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.Phrase;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Reads text that is one grid and nothing else. For a file, see {@link GridFile}. */
final class TypedGrid {
  /** Shared, since a grid can have millions of tiles. */
  private static final String[] LETTERS =
      IntStream.rangeClosed('a', 'ÿ').mapToObj(Character::toString).toArray(String[]::new);

  private TypedGrid() {}

  /**
   * Reads {@code mmgeuskde}, {@code pers/late/sind} or {@code qu i t/e s a/r n d}, in which a dot
   * is a blank, or throws a {@link Refusal}. It takes the letters of every language.
   */
  static Grid parse(String typed) {
    List<List<String>> rows = rows(typed);
    if (rows.isEmpty()) {
      throw problem(phrase("the grid is empty"));
    }
    for (int row = 1; row < rows.size(); row++) {
      if (rows.get(row).size() != rows.get(0).size()) {
        throw problem(
            phrase(
                "row {row} has {count} tiles, but row 1 has {first}",
                row + 1,
                rows.get(row).size(),
                rows.get(0).size()));
      }
    }
    return rows.size() == 1 && !typed.contains("/") ? square(rows.get(0)) : Grid.of(rows);
  }

  /** The tiles, in rows of any length. "qu" is one tile where only that makes them fit. */
  static List<List<String>> rows(String typed) {
    String text = typed.toLowerCase(Locale.ROOT).strip();
    refuseStrays(text);
    List<String> lines = Separator.ROWS.split(text);
    if (lines.size() == 1 && isRowsWithGaps(lines.get(0))) {
      lines = Separator.TILES.split(lines.get(0));
    }
    List<List<String>> rows = split(lines, false);
    if (fit(rows) || !text.contains("qu") || (rows.size() == 1 && text.contains("/"))) {
      return rows;
    }
    List<List<String>> withQu = split(lines, true);
    return fit(withQu) ? withQu : rows;
  }

  private static void refuseStrays(String text) {
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (!isLetter(next)
          && !isBlank(next)
          && !Separator.ROWS.matches(next)
          && !Separator.TILES.matches(next)) {
        throw stray(Language.EN, text.codePointAt(i));
      }
    }
  }

  static Refusal stray(Language language, int letter) {
    return problem(
        language.ownLetters().isEmpty()
            ? phrase(
                "a grid holds the letters a to z, not {letter}",
                Quote.of(Character.toString(letter)))
            : phrase(
                "a grid holds the letters a to z and {others}, not {letter}",
                language.ownLetters(),
                Quote.of(Character.toString(letter))));
  }

  /** Whether all that the gaps divide is too long for tiles. */
  private static boolean isRowsWithGaps(String line) {
    return !Separator.TILES.matches(line.charAt(0))
        && Separator.TILES.split(line).stream().allMatch(word -> word.length() > Grid.LONGEST_TILE);
  }

  private static boolean fit(List<List<String>> rows) {
    for (List<String> row : rows) {
      if (row.size() != rows.get(0).size()) {
        return false;
      }
    }
    return rows.size() != 1 || isSquare(rows.get(0).size());
  }

  private static List<List<String>> split(List<String> lines, boolean quIsATile) {
    List<List<String>> rows = new ArrayList<>(lines.size());
    for (String line : lines) {
      List<String> row = hasGap(line) ? tilesBetweenGaps(line) : tilesSideBySide(line, quIsATile);
      if (!row.isEmpty()) {
        rows.add(row);
      }
    }
    return rows;
  }

  private static boolean hasGap(String line) {
    for (int i = 0; i < line.length(); i++) {
      if (Separator.TILES.matches(line.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  private static List<String> tilesBetweenGaps(String line) {
    List<String> tiles = Separator.TILES.split(line);
    tiles.replaceAll(TypedGrid::tileOf);
    return tiles;
  }

  private static List<String> tilesSideBySide(String line, boolean quIsATile) {
    List<String> tiles = new ArrayList<>(line.length());
    for (int i = 0; i < line.length(); ) {
      boolean isQu = quIsATile && line.startsWith("qu", i);
      tiles.add(isQu ? "qu" : tileOf(line.charAt(i)));
      i += isQu ? 2 : 1;
    }
    return tiles;
  }

  private static String tileOf(String typed) {
    if (typed.length() == 1) {
      return tileOf(typed.charAt(0));
    }
    if (typed.length() > Grid.LONGEST_TILE
        || !isLetter(typed.charAt(0))
        || !isLetter(typed.charAt(1))) {
      throw problem(
          phrase(
              "a tile is one or two letters, or a dot for a blank, not {typed}", Quote.of(typed)));
    }
    return typed;
  }

  private static String tileOf(char typed) {
    return isBlank(typed) ? "" : LETTERS[typed - 'a'];
  }

  private static boolean isLetter(char character) {
    return (character >= 'a' && character <= 'z') || Language.OTHER_LETTERS.indexOf(character) >= 0;
  }

  private static boolean isBlank(char character) {
    return character == '.' || character == '#';
  }

  private static Grid square(List<String> tiles) {
    if (!isSquare(tiles.size())) {
      throw problem(
          phrase("{count} tiles do not make a square; put / between the rows", tiles.size()));
    }
    int side = (int) Math.sqrt(tiles.size());
    return new Grid(side, side, List.copyOf(tiles));
  }

  static boolean isSquare(int tiles) {
    int side = (int) Math.sqrt(tiles);
    return side * side == tiles;
  }

  static Refusal problem(Phrase cause) {
    return new Refusal(BAD_PUZZLE, cause);
  }
}
