package dev.gridlog.jigsaw;

import static dev.gridlog.protocol.ErrorCode.BAD_PUZZLE;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.stream.Collectors.joining;

import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads pieces, a line each, past comments, titles, a header row and a count or a size. */
public final class PieceReader {
  /** A spreadsheet's errors begin with # too, and must not pass for comments. */
  private static final Pattern COMMENT = Pattern.compile("(#(?!N/A|[A-Z/0]+[!?])|//|```).*");

  private static final Pattern TOKEN = Pattern.compile("[^\\h,;|\"\\[\\]()\\p{Cf}\\x1A]+");
  private static final Pattern EDGE = Pattern.compile("\\+?0*(\\d{1,10})(\\.0+)?");

  private PieceReader() {}

  /** Returns at least one piece, or throws a {@link Refusal} that names the line. */
  public static List<PuzzlePiece> read(String text) {
    List<PuzzlePiece> pieces = new ArrayList<>();
    List<Long> count = new ArrayList<>();
    int countLine = 0;
    int number = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      number++;
      List<String> tokens =
          TOKEN
              .matcher(COMMENT.matcher(lines.next()).replaceFirst(""))
              .results()
              .map(MatchResult::group)
              .toList();
      if (pieces.isEmpty() && isCount(tokens, count.size())) {
        tokens.forEach(token -> count.add(Long.valueOf(token)));
        countLine = number;
      } else if (!tokens.isEmpty() && !(pieces.isEmpty() && isHeading(tokens))) {
        pieces.add(piece(tokens, number));
      }
    }
    if (pieces.isEmpty()) {
      throw new Refusal(BAD_PUZZLE, phrase("there are no pieces; each is a line of four numbers"));
    }
    if (!count.isEmpty() && !counts(count, pieces.size())) {
      throw new Refusal(
          BAD_PUZZLE,
          phrase(
              "line {line}: a piece is four numbers, and {numbers} is not the count or the size of the {count} that follow",
              countLine,
              count.stream().map(String::valueOf).collect(joining(" ")),
              pieces.size()));
    }
    return pieces;
  }

  /** A count and a size are three numbers at most, and three on a line are a piece with a typo. */
  private static boolean isCount(List<String> tokens, int numbersBefore) {
    return !tokens.isEmpty()
        && tokens.size() <= Math.min(2, 3 - numbersBefore)
        && tokens.stream().allMatch(token -> token.matches("\\d{1,9}"));
  }

  /**
   * Whether the numbers are the count, a square's side, the rows and columns, or count and size.
   */
  private static boolean counts(List<Long> numbers, int pieces) {
    long first = numbers.get(0);
    long last = numbers.get(numbers.size() - 1);
    return numbers.size() == 3
        ? (first == pieces && numbers.get(1) * last == pieces)
            || (last == pieces && first * numbers.get(1) == pieces)
        : first * last == pieces || (numbers.size() == 1 && first == pieces);
  }

  /** A line that is mostly numbers is a piece with a typo, and must not be passed over. */
  private static boolean isHeading(List<String> tokens) {
    long numbers = tokens.stream().filter(token -> token.matches("[-+]?[\\d.]+")).count();
    return numbers < tokens.size() && numbers < 3;
  }

  private static PuzzlePiece piece(List<String> tokens, int line) {
    if (tokens.size() != 4) {
      throw new Refusal(
          BAD_PUZZLE,
          phrase(
              "line {line}: a piece is four numbers, and this line has {count}",
              line,
              tokens.size()));
    }
    return new PuzzlePiece(tokens.stream().map(token -> edge(token, line)).toList());
  }

  private static int edge(String token, int line) {
    Matcher edge = EDGE.matcher(token);
    if (!edge.matches() || Long.parseLong(edge.group(1)) > Integer.MAX_VALUE) {
      throw new Refusal(
          BAD_PUZZLE,
          phrase(
              "line {line}: an edge is a whole number from 0 to {most}, not {typed}",
              line,
              Integer.MAX_VALUE,
              Quote.of(token)));
    }
    return Integer.parseInt(edge.group(1));
  }
}
