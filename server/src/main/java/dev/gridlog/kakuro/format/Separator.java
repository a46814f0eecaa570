package dev.gridlog.kakuro.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What stands between the cells of a row. */
enum Separator {
  BAR('|'),
  SEMICOLON(';'),
  TAB('\t'),
  COMMA(','),
  SPACE(' ');

  private static final Pattern SPACES = Pattern.compile("\\s+");

  private final char mark;

  Separator(char mark) {
    this.mark = mark;
  }

  /**
   * The one that splits the lines into the most cells that make sense, and the fewest that don't.
   */
  static Separator of(List<String> lines) {
    return Stream.of(SPACE, TAB, BAR, SEMICOLON, COMMA)
        .max(Comparator.comparingLong(separator -> separator.score(lines)))
        .orElseThrow();
  }

  /** The clues that the best separator finds, less the cells that it makes no sense of. */
  static long sense(String text) {
    List<String> lines = text.lines().toList();
    return Stream.of(values())
        .mapToLong(separator -> sensible(separator.rowsWithClues(lines)))
        .max()
        .orElseThrow();
  }

  private long score(List<String> lines) {
    List<List<String>> withClues = rowsWithClues(lines);
    // Tabs may only line cells up, like spaces. If they do, the cells make a rectangle.
    boolean isRectangle = withClues.stream().map(List::size).distinct().count() <= 1;
    int tieBreak = this != SPACE ? 0 : isRectangle ? 1 : -1;
    return 2 * sensible(withClues) + tieBreak;
  }

  private List<List<String>> rowsWithClues(List<String> lines) {
    return lines.stream()
        .map(this::split)
        .filter(row -> row.stream().anyMatch(Tokens::isClue))
        .toList();
  }

  private static long sensible(List<List<String>> rows) {
    return rows.stream()
        .flatMap(List::stream)
        .mapToLong(token -> Tokens.isClue(token) ? 1 : Tokens.isKnown(token) ? 0 : -1)
        .sum();
  }

  /** The line's cells, without the quotes and the padding that a spreadsheet adds. */
  List<String> split(String line) {
    if (this == SPACE) {
      String bare = line.replace("\"", "").replaceFirst("(?<![;\\s])\\s*+;[;\\s]*+$", "");
      return SPACES.splitAsStream(bare).filter(token -> !token.isEmpty()).toList();
    }
    List<String> fields = new ArrayList<>();
    StringBuilder field = new StringBuilder();
    boolean quoted = false;
    for (int i = 0; i < line.length(); i++) {
      char next = line.charAt(i);
      if (next == '"') {
        quoted = !quoted;
      } else if (next == mark && !quoted) {
        fields.add(field.toString().strip());
        field.setLength(0);
      } else {
        field.append(next);
      }
    }
    fields.add(field.toString().strip());
    return fields;
  }
}
