package dev.gridlog.jigsaw.play;

import dev.gridlog.game.Cell;
import dev.gridlog.game.Size;
import java.util.List;

/** What the solver says, which is about the picture, as that is what a player sees. */
final class Wording {
  private static final List<List<String>> PARTS =
      List.of(
          List.of("top left", "top", "top right"),
          List.of("left", "middle", "right"),
          List.of("bottom left", "bottom", "bottom right"));

  private Wording() {}

  static String pair(Cell home, Size size) {
    return "The two lit pieces join: the picture runs on from one to the other, "
        + where(home, size)
        + ".";
  }

  static String step(Cell home, Size size) {
    boolean endsColumn = home.row() == 1 || home.row() == size.rows();
    boolean endsRow = home.column() == 1 || home.column() == size.columns();
    String kind = endsColumn && endsRow ? "corner" : endsColumn || endsRow ? "edge piece" : "piece";
    return "This %s belongs %s of the picture.".formatted(kind, where(home, size));
  }

  private static String where(Cell home, Size size) {
    String part =
        PARTS.get(third(home.row(), size.rows())).get(third(home.column(), size.columns()));
    return (part.equals("middle") ? "in the " : "at the ") + part;
  }

  private static int third(int place, int of) {
    return 3 * (2 * place - 1) / (2 * of);
  }
}
