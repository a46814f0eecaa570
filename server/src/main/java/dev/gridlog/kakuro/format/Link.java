package dev.gridlog.kakuro.format;

import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.puzzle.Direction;
import dev.gridlog.kakuro.puzzle.Flaw;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.PuzzleCheck;
import dev.gridlog.kakuro.puzzle.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A puzz.link address: {@code kakuro/WIDTH/HEIGHT/BODY}, where neither size counts the clue border.
 * The body has the inner cells row by row, then the sums in the top border, then those on the left.
 */
public final class Link {
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?:[?&;\\s]|^)kakuro(?:_edit|_play)?/(?:v:[^/]*/)?(\\d{1,4})/(\\d{1,4})/([\\w.-]*)",
          Pattern.MULTILINE);

  /** An address inside another is escaped twice. */
  private static final Pattern ESCAPE = Pattern.compile("%(?:25)?(0[aA]|[2-7]\\p{XDigit})");

  private static final Pattern WORD = Pattern.compile("\\S++");

  /** A sum's character is at its index. */
  private static final String SUMS = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** A stretch of white cells has the character at its length less one. */
  private static final String WHITES = "klmnopqrstuvwxyz";

  private final String body;
  private int position;

  private Link(String body) {
    this.body = body;
  }

  /** Undoes escapes such as {@code %2F} in addresses. Elsewhere, % may begin a comment. */
  static String unescape(String text) {
    return WORD.matcher(text)
        .replaceAll(
            word ->
                Matcher.quoteReplacement(
                    word.group().contains("kakuro")
                        ? ESCAPE.matcher(word.group()).replaceAll(Link::unescaped)
                        : word.group()));
  }

  private static String unescaped(MatchResult escape) {
    return Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16)));
  }

  static boolean isIn(String text) {
    return ADDRESS.matcher(text).find();
  }

  static Puzzle read(String text) {
    List<MatchResult> links = ADDRESS.matcher(text).results().toList();
    if (links.stream().map(link -> link.group(3)).distinct().count() > 1) {
      throw Flaw.ofWhole(
          phrase("this holds {count} links; give one puzzle at a time", links.size()));
    }
    int width = Integer.parseInt(links.get(0).group(1));
    int height = Integer.parseInt(links.get(0).group(2));
    PuzzleCheck.checkSize(height + 1, width + 1);
    return new Link(links.get(0).group(3)).decode(width, height);
  }

  private Puzzle decode(int width, int height) {
    List<Square> inner = innerSquares(width * height);
    List<Square> top = new ArrayList<>(List.of(Square.BLOCK));
    for (Square first : inner.subList(0, width)) {
      top.add(new Square.Black(first instanceof Square.White ? sum(next()) : 0, 0));
    }
    List<List<Square>> rows = new ArrayList<>(List.of(top));
    for (int start = 0; start < inner.size(); start += width) {
      List<Square> row = new ArrayList<>(inner.subList(start, start + width));
      row.add(0, new Square.Black(0, row.get(0) instanceof Square.White ? sum(next()) : 0));
      rows.add(row);
    }
    // A full stop may end the sentence that the link stands in.
    if (!body.substring(position).matches("\\.*")) {
      throw Flaw.ofWhole(
          phrase("the link goes on after the puzzle ends; check its width and height"));
    }
    return new Puzzle(rows);
  }

  private List<Square> innerSquares(int count) {
    List<Square> squares = new ArrayList<>();
    while (squares.size() < count) {
      char letter = next();
      if (WHITES.indexOf(letter) >= 0) {
        squares.addAll(Collections.nCopies(WHITES.indexOf(letter) + 1, Square.EMPTY));
      } else {
        squares.add(letter == '.' ? Square.BLOCK : new Square.Black(sum(letter), sum(next())));
      }
    }
    if (squares.size() > count) {
      throw Flaw.ofWhole(phrase("the link has more cells than its width and height allow"));
    }
    return squares;
  }

  private char next() {
    if (position == body.length()) {
      throw Flaw.ofWhole(phrase("the link is cut short; copy the whole address"));
    }
    return body.charAt(position++);
  }

  private int sum(char letter) {
    if (letter != '-' && SUMS.indexOf(letter) < 0) {
      throw Flaw.ofWhole(
          phrase(
              "the link has '{letter}' where a sum belongs, at character {position} of its last part",
              letter,
              position));
    }
    return Math.max(0, SUMS.indexOf(letter));
  }

  /** Returns the address, or throws a refusal if a link cannot hold the puzzle. */
  public static String write(Puzzle puzzle) {
    Pzprv3.checkWritable(puzzle, "a puzz.link address");
    StringBuilder body = new StringBuilder();
    int whites = 0;
    for (List<Square> row : puzzle.squares().subList(1, puzzle.rows())) {
      for (Square square : row.subList(1, row.size())) {
        if (square instanceof Square.Black clue) {
          body.append(stretch(whites));
          body.append(
              clue.equals(Square.BLOCK) ? "." : letter(clue.down()) + letter(clue.across()));
          whites = 0;
        } else {
          whites++;
        }
      }
    }
    body.append(stretch(whites));
    body.append(border(puzzle, Direction.DOWN, Cell::row));
    body.append(border(puzzle, Direction.ACROSS, Cell::column));
    return "https://puzz.link/p?kakuro/%d/%d/%s"
        .formatted(puzzle.columns() - 1, puzzle.rows() - 1, body);
  }

  private static String stretch(int whites) {
    int rest = whites % WHITES.length();
    return "z".repeat(whites / WHITES.length())
        + (rest == 0 ? "" : WHITES.substring(rest - 1, rest));
  }

  private static String border(Puzzle puzzle, Direction direction, ToIntFunction<Cell> depth) {
    return puzzle.runs().stream()
        .filter(run -> run.direction() == direction && depth.applyAsInt(run.clueCell()) == 1)
        .map(run -> letter(run.sum()))
        .collect(Collectors.joining());
  }

  private static String letter(int sum) {
    return SUMS.substring(sum, sum + 1);
  }
}
