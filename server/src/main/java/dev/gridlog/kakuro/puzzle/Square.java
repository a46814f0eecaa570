package dev.gridlog.kakuro.puzzle;

/** What is printed in one cell. Throughout, 0 stands for no digit and no sum. */
public sealed interface Square {
  Square EMPTY = new White(0);
  Square BLOCK = new Black(0, 0);

  /** A cell that holds a digit, which the puzzle may give. */
  record White(int given) implements Square {}

  /** A cell between runs, with the sums of those that start below it and to its right. */
  record Black(int down, int across) implements Square {
    public int sum(Direction direction) {
      return direction == Direction.DOWN ? down : across;
    }
  }
}
