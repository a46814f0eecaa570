package dev.gridlog.kakuro.format;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * The ways to write a clue that {@link Tokens} does not know. Each of their marks has other uses,
 * so a file has one style, and is respelled with backslashes before its lines are split.
 */
final class ClueStyle {
  private static final List<UnaryOperator<String>> STYLES =
      List.of(
          text -> text,
          text -> text.replaceAll("(?<!/)/(?!/)", "\\\\"),
          text -> text.replace('|', '\\'),
          text -> text.replace(';', '\\'),
          ClueStyle::withoutDashes,
          LetteredClues::respell);

  private static final int SAMPLE_CHARACTERS = 8192;

  private static final Pattern DOWN_WITH_DASH = Pattern.compile("\\d-[-0]?(?![\\w-])");
  private static final Pattern PAIR =
      Pattern.compile("[(\\[] ?([-\\w]{0,3}) ?[,;] ?([-\\w]{0,3}) ?[)\\]]");
  private static final Pattern EMPTY_BOX = Pattern.compile("\\[ *+]");
  private static final Pattern BRACKET = Pattern.compile("(?m)[)\\]], *+$|[()\\[\\]]");

  private ClueStyle() {}

  /** The text in the style that makes the most sense of it. */
  static String respell(String text) {
    String sample = text.substring(0, Math.min(text.length(), SAMPLE_CHARACTERS));
    // By a wide margin, because a date in a title passes for a clue too.
    long most = 2 * Math.max(0, Separator.sense(sample));
    String best = text;
    for (UnaryOperator<String> style : STYLES) {
      long sense = Separator.sense(style.apply(withoutBrackets(sample)));
      if (sense > most) {
        most = sense;
        best = style.apply(withoutBrackets(text));
      }
    }
    return best;
  }

  /** Brackets stand around a clue, a cell, or a row that is copied from a program. */
  private static String withoutBrackets(String text) {
    String paired = PAIR.matcher(text.replace('\'', '"')).replaceAll("$1\\\\$2");
    return BRACKET.matcher(EMPTY_BOX.matcher(paired).replaceAll(".")).replaceAll("");
  }

  /** {@code -1} is a clue only in a file that has others like {@code 23-}. */
  private static String withoutDashes(String text) {
    return DOWN_WITH_DASH.matcher(text).find()
        ? text.replaceAll("(?<=\\d)-|-(?=\\d)", "\\\\")
        : text;
  }
}
