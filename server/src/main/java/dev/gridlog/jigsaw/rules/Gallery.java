package dev.gridlog.jigsaw.rules;

import dev.gridlog.game.grid.Size;
import java.util.List;

/** The pictures that the page draws itself. */
final class Gallery {
  /** A stored game may name any of them, so none can be taken out. */
  static final List<String> NAMES =
      List.of(
          "harbour", "balloons", "reef", "night", "garden", "glass", "autumn", "planets", "quilt");

  static final Size SHAPE = new Size(2, 3);

  private Gallery() {}

  static String pictureFor(long number) {
    return NAMES.get(Math.floorMod(number, NAMES.size()));
  }
}
