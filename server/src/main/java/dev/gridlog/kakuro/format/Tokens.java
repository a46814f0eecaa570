package dev.gridlog.kakuro.format;

import dev.gridlog.kakuro.puzzle.Direction;
import dev.gridlog.kakuro.puzzle.Square;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which grids of text spell a cell. */
final class Tokens {
  private static final Pattern CLUE = Pattern.compile("(\\d{0,9}) ?(?:\\\\+|[:,]) ?(\\d{0,9})");

  /** A mark in place of a sum that is absent, as in {@code x\17}. */
  private static final Pattern NO_SUM =
      Pattern.compile("(?i)^(-1|[-xb*#_.!]{1,2})(?=\\\\)|(?<=\\\\)(-1|[-xb*#_.!]{1,2})$");

  private static final Pattern BLACK = Pattern.compile("#+|\\*|■|█+");
  private static final Pattern WHITE = Pattern.compile("\\.|_+|□");
  private static final Pattern GIVEN = Pattern.compile("[1-9]");

  /** Black in some dialects, and white in others. */
  private static final Pattern EITHER = Pattern.compile("(?i)-{0,5}|x+|0+|-1|[?@$+benow]");

  private Tokens() {}

  /** The token's square, if it is the same in every dialect. */
  static Optional<Square> fixedMeaning(String token) {
    // Most of any grid, which need not go through the patterns.
    if (token.equals(".") || token.equals("#")) {
      return Optional.of(token.equals(".") ? Square.EMPTY : Square.BLOCK);
    }
    Matcher clue =
        CLUE.matcher(token.contains("\\") ? NO_SUM.matcher(token).replaceAll("") : token);
    if (clue.matches()) {
      return Optional.of(new Square.Black(sum(clue.group(1)), sum(clue.group(2))));
    }
    if (GIVEN.matcher(token).matches()) {
      return Optional.of(new Square.White(Integer.parseInt(token)));
    }
    if (BLACK.matcher(token).matches()) {
      return Optional.of(Square.BLOCK);
    }
    return isPlainWhite(token) ? Optional.of(Square.EMPTY) : Optional.empty();
  }

  private static int sum(String digits) {
    return digits.isEmpty() ? 0 : Integer.parseInt(digits);
  }

  static boolean dependsOnDialect(String token) {
    return EITHER.matcher(token).matches();
  }

  static boolean isKnown(String token) {
    return dependsOnDialect(token) || fixedMeaning(token).isPresent();
  }

  static boolean isPlainWhite(String token) {
    return WHITE.matcher(token).matches();
  }

  static boolean isClue(String token) {
    return hasSum(token, Direction.DOWN) || hasSum(token, Direction.ACROSS);
  }

  static boolean hasSum(String token, Direction direction) {
    return fixedMeaning(token).orElse(null) instanceof Square.Black clue
        && clue.sum(direction) != 0;
  }
}
