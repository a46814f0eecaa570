package dev.gridlog.kakuro.format;

import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNull;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.grid.Size;
import dev.gridlog.game.text.Quote;
import dev.gridlog.kakuro.puzzle.Direction;
import dev.gridlog.kakuro.puzzle.Flaw;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.puzzle.Square;
import dev.gridlog.protocol.Phrase;
import dev.gridlog.protocol.Refusal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a rectangle of tokens. Whether {@code -}, {@code x}, {@code 0}, an empty field or the like
 * is black or white differs from file to file, so the grid itself is asked: its border is black,
 * and the cell that a sum points to is white.
 */
final class Dialect {
  private final List<List<String>> tokens;

  /** For each token that could be either, the first place where it has to be black. */
  private final Map<String, Cell> inBorder = new HashMap<>();

  private final Map<String, Cell> afterClue = new LinkedHashMap<>();
  private boolean hasPlainWhite;

  /** Whether the corner's {@code .} or {@code _} is black, since white is written otherwise. */
  private final boolean hasBlackDots;

  private Dialect(List<List<String>> tokens) {
    this.tokens = tokens;
    List<Cell> cells = new Size(tokens.size(), tokens.get(0).size()).cells();
    String corner = at(new Cell(1, 1));
    List<String> whites = cells.stream().filter(this::isAfterClue).map(this::at).toList();
    hasBlackDots =
        Tokens.isPlainWhite(corner)
            && !whites.contains(corner)
            && whites.stream()
                .anyMatch(it -> Tokens.isPlainWhite(it) || Tokens.dependsOnDialect(it));
    cells.forEach(this::takeEvidence);
  }

  static Puzzle read(List<List<String>> tokens) {
    Dialect dialect = new Dialect(tokens);
    return new Puzzle(
        IntStream.rangeClosed(1, tokens.size())
            .mapToObj(
                row ->
                    IntStream.rangeClosed(1, tokens.get(0).size())
                        .mapToObj(column -> dialect.square(new Cell(row, column)))
                        .toList())
            .toList());
  }

  private void takeEvidence(Cell cell) {
    String token = at(cell);
    if (!dependsOnDialect(token)) {
      hasPlainWhite |= Tokens.isPlainWhite(token);
    } else if (cell.row() == 1 || cell.column() == 1) {
      inBorder.putIfAbsent(token, cell);
    } else if (isAfterClue(cell)) {
      afterClue.putIfAbsent(token, cell);
    }
  }

  private boolean isAfterClue(Cell cell) {
    return cell.row() > 1
        && cell.column() > 1
        && Stream.of(Direction.values())
            .anyMatch(way -> Tokens.hasSum(at(way.previous(cell)), way));
  }

  private boolean dependsOnDialect(String token) {
    return Tokens.dependsOnDialect(token) || (hasBlackDots && token.equals(at(new Cell(1, 1))));
  }

  private Square square(Cell cell) {
    String token = at(cell);
    if (!dependsOnDialect(token)) {
      return Tokens.fixedMeaning(token).orElseThrow(() -> unknown(cell));
    }
    Cell black = inBorder.get(token);
    if (token.equals(whiteToken())) {
      if (black != null) {
        throw Flaw.at(
            black,
            phrase(
                "{token} could mean two things: here in the border it would be black, but at {cell}, after a clue, white",
                describe(token),
                requireNonNull(afterClue.get(token))));
      }
      return Square.EMPTY;
    }
    if (black == null) {
      throw unknown(cell);
    }
    return Square.BLOCK;
  }

  /** A file has one way to write a white cell. A token that is never black is the likeliest. */
  private @Nullable String whiteToken() {
    return hasPlainWhite
        ? null
        : afterClue.keySet().stream().min(Comparator.comparing(inBorder::containsKey)).orElse(null);
  }

  private Refusal unknown(Cell cell) {
    String token = at(cell);
    return Flaw.at(
        cell,
        phrase(
            "{cause}; write # for black, . for white, a digit for a given, or a clue like 23\\17",
            token.isEmpty()
                ? phrase("this cell is left empty")
                : phrase("unknown token {token}", Quote.of(token))));
  }

  private static Phrase describe(String token) {
    return token.isEmpty() ? phrase("an empty field") : Phrase.verbatim(Quote.of(token));
  }

  private String at(Cell cell) {
    return tokens.get(cell.row() - 1).get(cell.column() - 1).toLowerCase(Locale.ROOT);
  }
}
