package dev.gridlog.jigsaw;

import static dev.gridlog.jigsaw.PuzzlePiece.BOTTOM;
import static dev.gridlog.jigsaw.PuzzlePiece.LEFT;
import static dev.gridlog.jigsaw.PuzzlePiece.RIGHT;
import static dev.gridlog.jigsaw.PuzzlePiece.TOP;

import dev.gridlog.game.Cell;
import dev.gridlog.game.Size;
import dev.gridlog.game.Write;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The pieces, and where each of them lies. */
final class Mat {
  private static final List<String> FACINGS = List.of("top", "right", "bottom", "left");

  private final Map<String, PuzzlePiece> pieces;
  private final Size size;
  private final Map<String, Placement> placements = new HashMap<>();
  private final Map<Cell, Placement> cells = new HashMap<>();

  Mat(Map<String, PuzzlePiece> pieces, Size size) {
    this.pieces = pieces;
    this.size = size;
  }

  Placement placementOf(String piece) {
    return placements.getOrDefault(piece, Placement.inTray(piece));
  }

  /** Every edge is on just two pieces, so a full mat can only be the solution. */
  boolean isComplete() {
    return cells.size() == pieces.size();
  }

  /** Moves pieces all at once, so that one can take the cell that another leaves. */
  void write(List<Placement> moves) {
    moves.forEach(move -> cells.remove(placementOf(move.piece()).cell()));
    for (Placement move : moves) {
      placements.put(move.piece(), move);
      if (move.cell() != null) {
        cells.put(move.cell(), move);
      }
    }
  }

  /** Why a piece cannot go there, if it cannot. Its own present place does not count. */
  Optional<String> misfit(Placement move) {
    Cell cell = move.cell();
    if (cell == null) {
      return Optional.empty();
    }
    if (otherAt(cell, move) != null) {
      return Optional.of(cell + " is taken");
    }
    for (int facing = 0; facing < 4; facing++) {
      Cell beside = beside(cell, facing);
      Placement neighbour = otherAt(beside, move);
      int edge = edge(move, facing);
      if ((edge == PuzzlePiece.BORDER) == size.contains(beside)) {
        return Optional.of(
            "its %s edge is %s"
                .formatted(
                    FACINGS.get(facing),
                    edge == PuzzlePiece.BORDER
                        ? "straight, so it belongs on the border"
                        : "on the border, but is not straight"));
      }
      if (neighbour != null && edge(neighbour, (facing + 2) % 4) != edge) {
        return Optional.of(
            "its %s edge does not match the piece in %s".formatted(FACINGS.get(facing), beside));
      }
    }
    return Optional.empty();
  }

  /** Those of a restoration's writes that can be made together. The rest stay where they are. */
  List<Write> thatFit(List<Write> writes) {
    List<Placement> moves = new ArrayList<>(writes.stream().map(Placement.class::cast).toList());
    while (true) {
      Mat trial = new Mat(pieces, size);
      trial.write(List.copyOf(placements.values()));
      trial.write(moves.stream().map(move -> Placement.inTray(move.piece())).toList());
      if (!moves.removeIf(move -> !trial.tryToPlace(move))) {
        return List.copyOf(moves);
      }
    }
  }

  private boolean tryToPlace(Placement move) {
    boolean fits = misfit(move).isEmpty();
    if (fits) {
      write(List.of(move));
    }
    return fits;
  }

  private @Nullable Placement otherAt(Cell cell, Placement move) {
    Placement there = cells.get(cell);
    return there == null || there.piece().equals(move.piece()) ? null : there;
  }

  int edge(Placement placed, int facing) {
    return Objects.requireNonNull(pieces.get(placed.piece()))
        .edge(facing, Objects.requireNonNull(placed.turn()));
  }

  private static Cell beside(Cell cell, int facing) {
    return new Cell(
        cell.row() + (facing == BOTTOM ? 1 : facing == TOP ? -1 : 0),
        cell.column() + (facing == RIGHT ? 1 : facing == LEFT ? -1 : 0));
  }
}
