package dev.gridlog.kakuro.format;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Clues whose sums have a letter or an arrow each, such as {@code C23F17} or {@code 17h/23v}. The
 * letters differ by language, so none has a meaning of its own: of the two that a file uses most,
 * the one that comes first is in the top border, and means down.
 */
final class LetteredClues {
  private static final String MARK = "[\\p{L}↓→>]";
  private static final String SUM = "(%1$s[:=]?\\d{1,2}|\\d{1,2}%1$s)".formatted(MARK);
  private static final Pattern CLUE =
      Pattern.compile("(?<![^\\s,;|\"])%1$s(?:[\\\\/:_-]?%1$s)?(?![^\\s,;|\"])".formatted(SUM));

  private LetteredClues() {}

  static String respell(String text) {
    Map<String, Long> uses =
        CLUE.matcher(text)
            .results()
            .flatMap(clue -> sums(clue).stream())
            .collect(groupingBy(LetteredClues::mark, LinkedHashMap::new, counting()));
    List<String> commonest =
        uses.entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .limit(2)
            .map(Map.Entry::getKey)
            .toList();
    List<String> marks = uses.keySet().stream().filter(commonest::contains).toList();
    return CLUE.matcher(text).replaceAll(clue -> Matcher.quoteReplacement(respell(clue, marks)));
  }

  /** A clue with a third letter, or with one letter twice, is left for the reader to refuse. */
  private static String respell(MatchResult clue, List<String> downAndAcross) {
    String[] sides = {"", ""};
    for (String sum : sums(clue)) {
      int side = downAndAcross.indexOf(mark(sum));
      if (side < 0 || !sides[side].isEmpty()) {
        return clue.group();
      }
      sides[side] = sum.replaceAll("\\D", "");
    }
    return String.join("\\", sides);
  }

  private static List<String> sums(MatchResult clue) {
    return clue.group(2) == null ? List.of(clue.group(1)) : List.of(clue.group(1), clue.group(2));
  }

  private static String mark(String sum) {
    return sum.replaceAll("[\\d:=]", "").toLowerCase(Locale.ROOT);
  }
}
