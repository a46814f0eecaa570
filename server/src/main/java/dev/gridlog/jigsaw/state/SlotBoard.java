package dev.gridlog.jigsaw.state;

import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Status;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.grid.Size;
import dev.gridlog.game.view.View;
import dev.gridlog.jigsaw.PieceNames;
import dev.gridlog.jigsaw.PuzzlePiece;
import dev.gridlog.protocol.Phrase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/** A jigsaw in slots: where each piece lies, and what the solver said last. */
public record SlotBoard(
    @Nullable String picture,
    Map<String, PuzzlePiece> pieces,
    Solution solution,
    PMap<String, Placement> placements,
    PMap<Cell, Placement> cells,
    @Nullable Hint hint)
    implements JigsawState {
  private static final List<Phrase> EDGES =
      List.of(
          phrase("its top edge"),
          phrase("its right edge"),
          phrase("its bottom edge"),
          phrase("its left edge"));

  private record PieceView(
      List<Integer> sides,
      @Nullable Cell cell,
      @Nullable Integer turn,
      @Nullable PlayerId by,
      @Nullable Boolean deduced) {}

  public static SlotBoard of(@Nullable String picture, List<PuzzlePiece> given) {
    Map<String, PuzzlePiece> pieces = new LinkedHashMap<>();
    given.forEach(piece -> pieces.put(PieceNames.of(pieces.size()), piece));
    Solution solution = Solution.of(given);
    return new SlotBoard(
            picture, pieces, solution, HashTreePMap.empty(), HashTreePMap.empty(), null)
        .write(List.of(solution.corner()), null);
  }

  @Override
  public Snapshot toSnapshot() {
    return new Snapshot(
        pieces.keySet().stream().map(this::placementOf).filter(it -> it.cell() != null).toList(),
        null,
        hint);
  }

  @Override
  public JigsawState restore(Snapshot snapshot) {
    return write(requireNonNull(snapshot.placed()), snapshot.hint());
  }

  @Override
  public Size size() {
    return solution.size();
  }

  public Placement placementOf(String piece) {
    return placements.getOrDefault(piece, Placement.inTray(piece));
  }

  /** Every edge is on just two pieces, so a full board can only be the solution. */
  @Override
  public Status status() {
    return cells.size() == pieces.size() ? Status.FINISHED : Status.PLAYING;
  }

  @Override
  public boolean allowsCursorAt(Cell cell) {
    return size().contains(cell);
  }

  @Override
  public boolean allowsHolding(String piece) {
    return pieces.containsKey(piece);
  }

  @Override
  public JigsawState write(List<JigsawWrite> writes, @Nullable Hint said, long seq) {
    return write(JigsawWrite.as(Placement.class, writes), said);
  }

  /** All at once, so that one can take the cell that another leaves. */
  private SlotBoard write(List<Placement> moves, @Nullable Hint said) {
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
    return new SlotBoard(picture, pieces, solution, placed, taken, said);
  }

  /** Why a piece cannot go there, or null if it can. Its own present place does not count. */
  public @Nullable Phrase misfit(Placement move) {
    Cell cell = move.cell();
    if (cell == null) {
      return null;
    } else if (otherAt(cell, move) != null) {
      return phrase("{cell} is taken", cell);
    }
    for (int facing = 0; facing < 4; facing++) {
      Cell beside = beside(cell, facing);
      Placement neighbour = otherAt(beside, move);
      int edge = edge(move, facing);
      if ((edge == 0) == size().contains(beside)) {
        return edge == 0
            ? phrase("{itsEdge} is straight, so it belongs on the border", EDGES.get(facing))
            : phrase("{itsEdge} is on the border, but is not straight", EDGES.get(facing));
      } else if (neighbour != null && edge(neighbour, (facing + 2) % 4) != edge) {
        return phrase("{itsEdge} does not match the piece in {cell}", EDGES.get(facing), beside);
      }
    }
    return null;
  }

  @Override
  public List<JigsawWrite> thatFit(List<JigsawWrite> writes) {
    return List.copyOf(fitting(JigsawWrite.as(Placement.class, writes)));
  }

  /** The other pieces stay where they are. */
  private List<Placement> fitting(List<Placement> moves) {
    SlotBoard trial =
        write(moves.stream().map(move -> Placement.inTray(move.piece())).toList(), null);
    List<Placement> fitting = new ArrayList<>();
    for (Placement move : moves) {
      if (trial.misfit(move) == null) {
        fitting.add(move);
        trial = trial.write(List.of(move), null);
      }
    }
    return fitting.size() == moves.size() ? moves : fitting(fitting);
  }

  private @Nullable Placement otherAt(Cell cell, Placement move) {
    Placement there = cells.get(cell);
    return there == null || there.piece().equals(move.piece()) ? null : there;
  }

  /** {@code facing} counts clockwise from the top. 0 is the edge of the border. */
  private int edge(Placement placed, int facing) {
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
    Size size = size();
    return Map.of("size", Math.max(2, size.rows()) + "x" + Math.max(2, size.columns()));
  }

  @Override
  public void show(View view) {
    View board = view.in("board");
    board.put("rows", size().rows()).put("cols", size().columns());
    View all = board.put("picture", picture).put("hint", hint).in("pieces");
    pieces.keySet().forEach(piece -> all.put(piece, viewOf(piece)));
  }

  @Override
  public Object viewOf(String piece) {
    Placement at = placementOf(piece);
    return new PieceView(
        requireNonNull(pieces.get(piece)).sides(), at.cell(), at.turn(), at.by(), at.deduced());
  }
}
