package dev.gridlog.jigsaw.text;

import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.grid.Size;
import dev.gridlog.protocol.Phrase;
import java.util.List;

/** What the solver says, which is about the picture, as that is what a player sees. */
public final class Wording {
  private static final List<Phrase> PARTS =
      List.of(
          phrase("at the top left"),
          phrase("at the top"),
          phrase("at the top right"),
          phrase("at the left"),
          phrase("in the middle"),
          phrase("at the right"),
          phrase("at the bottom left"),
          phrase("at the bottom"),
          phrase("at the bottom right"));

  private Wording() {}

  public static Phrase pair(Cell home, Size size) {
    return phrase(
        "The two lit pieces join: the picture runs on from one to the other, {where}.",
        where(home, size));
  }

  public static Phrase step(Cell home, Size size) {
    boolean endsColumn = home.row() == 1 || home.row() == size.rows();
    boolean endsRow = home.column() == 1 || home.column() == size.columns();
    Phrase where = where(home, size);
    if (endsColumn && endsRow) {
      return phrase("This corner belongs {where} of the picture.", where);
    }
    return endsColumn || endsRow
        ? phrase("This edge piece belongs {where} of the picture.", where)
        : phrase("This piece belongs {where} of the picture.", where);
  }

  public static Phrase lift(Cell wrong) {
    return phrase(
        "The piece in {cell} cannot join up with the corner from there, so it goes back to the tray.",
        wrong);
  }

  private static Phrase where(Cell home, Size size) {
    return PARTS.get(3 * third(home.row(), size.rows()) + third(home.column(), size.columns()));
  }

  private static int third(int place, int of) {
    return 3 * (2 * place - 1) / (2 * of);
  }
}
