package dev.gridlog.jigsaw.play;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.Cell;
import dev.gridlog.game.GameState;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Size;
import dev.gridlog.game.Status;
import dev.gridlog.game.view.Patch;
import dev.gridlog.game.view.View;
import dev.gridlog.jigsaw.Assembly;
import dev.gridlog.jigsaw.PuzzlePiece;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/** A jigsaw at one moment: where each piece lies, and what the solver said last. */
record Board(
    Map<String, PuzzlePiece> pieces,
    Solution solution,
    PMap<String, Placement> placements,
    PMap<Cell, Placement> cells,
    @Nullable Hint hint)
    implements GameState<Board> {
  static final int TOP = 0;
  static final int LEFT = 3;
  private static final List<String> FACINGS = List.of("top", "right", "bottom", "left");

  record Hint(String piece, @Nullable Cell cell, String text) {}

  /** It has the pieces that are on the board. */
  record Snapshot(List<Placement> placed, @Nullable Hint hint) {}

  private record PieceView(
      List<Integer> sides,
      @Nullable Cell cell,
      @Nullable Integer turn,
      @Nullable PlayerId by,
      @Nullable Boolean deduced) {}

  static Board of(List<PuzzlePiece> given) {
    Map<String, PuzzlePiece> pieces = new LinkedHashMap<>();
    given.forEach(piece -> pieces.put(Placement.nameOf(pieces.size()), piece));
    Solution solution = new Solution(Assembly.of(given));
    return new Board(pieces, solution, HashTreePMap.empty(), HashTreePMap.empty(), null)
        .write(List.of(solution.corner()), null);
  }

  Snapshot toSnapshot() {
    return new Snapshot(
        pieces.keySet().stream().map(this::placementOf).filter(it -> it.cell() != null).toList(),
        hint);
  }

  Board restore(Snapshot snapshot) {
    return write(snapshot.placed(), snapshot.hint());
  }

  Placement placementOf(String piece) {
    return placements.getOrDefault(piece, Placement.inTray(piece));
  }

  /** Every edge is on just two pieces, so a full board can only be the solution. */
  @Override
  public Status status() {
    return cells.size() == pieces.size() ? Status.FINISHED : Status.PLAYING;
  }

  @Override
  public boolean allowsCursorAt(Cell cell) {
    return solution.size().contains(cell);
  }

  @Override
  public boolean allowsHolding(String piece) {
    return pieces.containsKey(piece);
  }

  /** Moves pieces all at once, so that one can take the cell that another leaves. */
  Board write(List<Placement> moves, @Nullable Hint said) {
    PMap<String, Placement> placed = placements;
    PMap<Cell, Placement> taken =
        cells.minusAll(
            moves.stream()
                .map(move -> placementOf(move.piece()).cell())
                .filter(Objects::nonNull)
                .toList());
    for (Placement move : moves) {
      placed = placed.plus(move.piece(), move);
      taken = move.cell() == null ? taken : taken.plus(move.cell(), move);
    }
    return new Board(pieces, solution, placed, taken, said);
  }

  /** Why a piece cannot go there, or null if it can. Its own present place does not count. */
  @Nullable String misfit(Placement move) {
    Cell cell = move.cell();
    if (cell == null) {
      return null;
    } else if (otherAt(cell, move) != null) {
      return cell + " is taken";
    }
    for (int facing = 0; facing < 4; facing++) {
      Cell beside = beside(cell, facing);
      Placement neighbour = otherAt(beside, move);
      int edge = edge(move, facing);
      if ((edge == 0) == solution.size().contains(beside)) {
        String fault =
            edge == 0
                ? "straight, so it belongs on the border"
                : "on the border, but is not straight";
        return "its %s edge is %s".formatted(FACINGS.get(facing), fault);
      } else if (neighbour != null && edge(neighbour, (facing + 2) % 4) != edge) {
        return "its %s edge does not match the piece in %s".formatted(FACINGS.get(facing), beside);
      }
    }
    return null;
  }

  /** Those of some moves that can be made together. The other pieces stay where they are. */
  List<Placement> thatFit(List<Placement> moves) {
    Board trial = write(moves.stream().map(move -> Placement.inTray(move.piece())).toList(), null);
    List<Placement> fitting = new ArrayList<>();
    for (Placement move : moves) {
      if (trial.misfit(move) == null) {
        fitting.add(move);
        trial = trial.write(List.of(move), null);
      }
    }
    return fitting.size() == moves.size() ? moves : thatFit(fitting);
  }

  private @Nullable Placement otherAt(Cell cell, Placement move) {
    Placement there = cells.get(cell);
    return there == null || there.piece().equals(move.piece()) ? null : there;
  }

  /** {@code facing} counts clockwise from the top. 0 is the edge of the border. */
  int edge(Placement placed, int facing) {
    return requireNonNull(pieces.get(placed.piece()))
        .sides()
        .get(Math.floorMod(facing - requireNonNull(placed.turn()), 4));
  }

  private static Cell beside(Cell cell, int facing) {
    return new Cell(
        cell.row() + (facing % 2 == 0 ? facing - 1 : 0),
        cell.column() + (facing % 2 == 1 ? 2 - facing : 0));
  }

  @Override
  public Map<String, ?> nextOptions(JsonNode changed) {
    Size size = solution.size();
    return Map.of("size", Math.max(2, size.rows()) + "x" + Math.max(2, size.columns()));
  }

  @Override
  public void show(View view) {
    View board = view.in("board");
    board.put("rows", solution.size().rows()).put("cols", solution.size().columns());
    View all = board.put("hint", hint).in("pieces");
    pieces.keySet().forEach(piece -> all.put(piece, viewOf(piece)));
  }

  void patchTo(Board next, List<Placement> moves, Patch patch) {
    Consumer<Patch> moved =
        all ->
            moves.forEach(
                it -> all.change(it.piece(), viewOf(it.piece()), next.viewOf(it.piece())));
    patch.in("board", board -> board.change("hint", hint, next.hint).in("pieces", moved));
  }

  private PieceView viewOf(String piece) {
    Placement at = placementOf(piece);
    return new PieceView(
        requireNonNull(pieces.get(piece)).sides(), at.cell(), at.turn(), at.by(), at.deduced());
  }
}
