package dev.gridlog.jigsaw.table;

import dev.gridlog.game.grid.Cell;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What the solver would do next: the border, clockwise, and then the rows. */
public record Advice(Groups groups) {
  /** Two pieces that join, and have not been joined. */
  public record Pair(String piece, String other) {}

  /** It adds to the largest group that has a gap, as that is what is being worked on. */
  public Pair hint() {
    Pieces pieces = groups.pieces;
    int locked = (int) groups.all().filter(groups::isLocked).count();
    Comparator<Integer> bySize =
        Comparator.comparingInt(piece -> groups.isLocked(piece) ? -locked : -groups.sizeOf(piece));
    Comparator<Integer> order = Comparator.comparingInt(this::placeInOrder);
    return inOrder()
        .sorted(bySize)
        .flatMap(
            other ->
                pieces.neighboursOf(other).stream()
                    .filter(piece -> !groups.areJoined(piece, other))
                    .min(order)
                    .map(piece -> new Pair(pieces.nameOf(piece), pieces.nameOf(other)))
                    .stream())
        .findFirst()
        .orElseGet(this::anyPair);
  }

  /** An undo can leave the whole picture joined outside the frame. */
  private Pair anyPair() {
    Pieces pieces = groups.pieces;
    return new Pair(pieces.nameOf(0), pieces.nameOf(pieces.neighboursOf(0).get(0)));
  }

  /** The heads of the groups that are not locked, in the order in which to lock them. */
  public List<String> steps() {
    return inOrder()
        .filter(piece -> !groups.isLocked(piece))
        .map(piece -> groups.pieces.nameOf(groups.headOf(piece)))
        .distinct()
        .toList();
  }

  private Stream<Integer> inOrder() {
    return groups.all().boxed().sorted(Comparator.comparingInt(this::placeInOrder));
  }

  private int placeInOrder(int piece) {
    Cell home = groups.pieces.homeOf(piece);
    int rows = groups.pieces.setup().rows();
    int columns = groups.pieces.setup().cols();
    int border = 2 * (rows + columns);
    if (home.row() == 1 || home.column() == columns) {
      return home.row() + home.column();
    }
    return groups.pieces.isEdge(piece)
        ? border - home.row() - home.column() + 2
        : border + home.row() * columns + home.column();
  }
}
