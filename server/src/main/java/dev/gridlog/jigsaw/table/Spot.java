package dev.gridlog.jigsaw.table;

import org.jspecify.annotations.Nullable;

/**
 * What says where a piece is. One piece of each group, its head, lies {@code at} a pose. Every
 * other is {@code on} a piece of its group, and follows that. So moving or joining a group of any
 * size changes one spot.
 *
 * @param on a piece, or {@link #FRAME}. With neither this nor a pose, it lies where it began
 */
public record Spot(String piece, @Nullable Pose at, @Nullable String on) {
  public static final String FRAME = "frame";

  public static Spot untouched(String piece) {
    return new Spot(piece, null, null);
  }

  static Spot lying(String piece, Pose pose) {
    return new Spot(piece, pose, null);
  }

  public static Spot joined(String piece, String on) {
    return new Spot(piece, null, on);
  }
}
