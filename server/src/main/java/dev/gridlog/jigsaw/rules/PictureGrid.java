package dev.gridlog.jigsaw.rules;

import dev.gridlog.game.grid.Size;

/** Chooses rows and columns of square pieces for a picture. */
final class PictureGrid {
  static final int LEAST_SIDE = 2;

  /** Cropping a hundredth of the picture is as bad as so many hundredths of error in the count. */
  private static final double WEIGHT_OF_SHAPE = 0.9;

  private PictureGrid() {}

  /** About {@code count} pieces, in about the picture's shape. */
  static Size nearest(int count, Size pixels, int longestSide, int mostPieces) {
    Size best = new Size(LEAST_SIDE, LEAST_SIDE);
    for (int rows = LEAST_SIDE; rows <= longestSide; rows++) {
      for (int columns = LEAST_SIDE;
          columns <= Math.min(longestSide, mostPieces / rows);
          columns++) {
        Size size = new Size(rows, columns);
        best = errorOf(size, count, pixels) < errorOf(best, count, pixels) ? size : best;
      }
    }
    return best;
  }

  private static double errorOf(Size size, int count, Size pixels) {
    double ofCount = StrictMath.log((double) size.rows() * size.columns() / count);
    double ofShape =
        StrictMath.log((double) size.columns() * pixels.rows() / size.rows() / pixels.columns());
    return Math.abs(ofCount) + WEIGHT_OF_SHAPE * Math.abs(ofShape);
  }
}
