package dev.gridlog.jigsaw.table;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.grid.Size;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * A table as it begins.
 *
 * @param margin how far the table reaches beyond the frame on each side, in pieces
 * @param rotation whether pieces can be turned
 * @param cut the seed of the pieces' outlines
 * @param pieces k1, k2 and so on
 */
public record Setup(int rows, int cols, int margin, boolean rotation, int cut, List<Piece> pieces) {
  public static final int MOST_PIECES = 1_000;
  private static final int WIDEST_MARGIN = 100;

  public record Piece(Cell home, Pose at) {}

  public static Setup scattered(Size size, boolean rotation, Random random) {
    List<Cell> homes = new ArrayList<>(size.cells());
    Collections.shuffle(homes, random);
    int margin = Arrangements.marginFor(size);
    List<Pose> places = Arrangements.scatter(size, margin, random);
    List<Piece> pieces = new ArrayList<>();
    for (Cell home : homes) {
      Pose place = places.get(pieces.size());
      pieces.add(new Piece(home, new Pose(place.x(), place.y(), rotation ? random.nextInt(4) : 0)));
    }
    return new Setup(size.rows(), size.columns(), margin, rotation, random.nextInt(), pieces);
  }

  public Size size() {
    return new Size(rows, cols);
  }

  /** For one from a save file, whose size has been found to be allowed. */
  public void requireWhole() {
    Set<Cell> homes = new HashSet<>(size().cells());
    if (margin < 1 || margin > WIDEST_MARGIN) {
      throw new Refusal(BAD_REQUEST, phrase("the table's margin does not suit its size"));
    } else if (pieces.size() != homes.size()
        || !pieces.stream().allMatch(piece -> homes.remove(piece.home()))) {
      throw new Refusal(BAD_REQUEST, phrase("the table must have one piece for each cell"));
    }
    pieces.forEach(piece -> requireOnTable(piece.at()));
  }

  /** Throws a {@link Refusal} unless a piece may be put down so. */
  public void requireOnTable(Pose pose) {
    if (!keptOnTable(pose).equals(pose)) {
      throw new Refusal(
          BAD_REQUEST,
          phrase(
              "that is off the table, where x is from {left} to {right} and y from {top} to {bottom}",
              -margin,
              cols - 1 + margin,
              -margin,
              rows - 1 + margin));
    } else if (pose.turn() < 0 || pose.turn() > (rotation ? 3 : 0)) {
      throw new Refusal(
          BAD_REQUEST,
          rotation
              ? phrase("turn must be from 0 to 3")
              : phrase("pieces do not turn without the option rotation"));
    }
  }

  Pose keptOnTable(Pose pose) {
    return new Pose(
        Math.max(-margin, Math.min(cols - 1 + margin, pose.x())),
        Math.max(-margin, Math.min(rows - 1 + margin, pose.y())),
        pose.turn());
  }
}
