package dev.gridlog.jigsaw.table;

/**
 * How a piece lies. The unit is a piece's side, and the piece for r1c1 is at home at 0, 0.
 *
 * @param turn quarter turns clockwise, about its middle
 */
public record Pose(double x, double y, int turn) {
  /** In hundredths, so that events are short, and equal after a save. */
  public Pose {
    x = Math.round(x * 100) / 100.0;
    y = Math.round(y * 100) / 100.0;
  }

  /** That of a piece of the same group, which in the picture is so far across and down. */
  Pose beside(int across, int down) {
    return switch (turn) {
      case 1 -> shifted(-down, across);
      case 2 -> shifted(-across, -down);
      case 3 -> shifted(down, -across);
      default -> shifted(across, down);
    };
  }

  Pose shifted(double dx, double dy) {
    return new Pose(x + dx, y + dy, turn);
  }

  double distanceTo(double otherX, double otherY) {
    return Math.sqrt((x - otherX) * (x - otherX) + (y - otherY) * (y - otherY));
  }
}
