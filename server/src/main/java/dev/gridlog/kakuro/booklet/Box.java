package dev.gridlog.kakuro.booklet;

import java.util.ArrayList;
import java.util.List;

/** A rectangle on a page. */
record Box(float left, float top, float width, float height) {
  float right() {
    return left + width;
  }

  float bottom() {
    return top + height;
  }

  /** Its parts in reading order, with a gap between them. */
  List<Box> split(int rows, int columns, float gap) {
    float wide = (width - gap * (columns - 1)) / columns;
    float high = (height - gap * (rows - 1)) / rows;
    List<Box> parts = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        parts.add(new Box(left + column * (wide + gap), top + row * (high + gap), wide, high));
      }
    }
    return parts;
  }
}
