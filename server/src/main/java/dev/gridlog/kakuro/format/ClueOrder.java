package dev.gridlog.kakuro.format;

import dev.gridlog.kakuro.puzzle.Direction;
import dev.gridlog.kakuro.puzzle.Square;
import java.util.List;

/** Some files put the across sum first. The border shows it: its sums all point along it. */
final class ClueOrder {
  private ClueOrder() {}

  static List<List<String>> downFirst(List<List<String>> rows) {
    boolean isSwapped =
        pointsAlong(rows.get(0), Direction.DOWN)
            && pointsAlong(rows.stream().map(row -> row.get(0)).toList(), Direction.ACROSS);
    return isSwapped
        ? rows.stream().map(row -> row.stream().map(ClueOrder::swapped).toList()).toList()
        : rows;
  }

  private static boolean pointsAlong(List<String> border, Direction inward) {
    return border.stream().anyMatch(Tokens::isClue)
        && border.stream()
            .noneMatch(token -> Tokens.hasSum(token, inward) || Tokens.isPlainWhite(token));
  }

  private static String swapped(String token) {
    return Tokens.fixedMeaning(token).orElse(null) instanceof Square.Black clue
        ? clue.across() + "\\" + clue.down()
        : token;
  }
}
