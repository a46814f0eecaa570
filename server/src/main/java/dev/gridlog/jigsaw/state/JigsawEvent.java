package dev.gridlog.jigsaw.state;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.undo.ManyWrites;
import dev.gridlog.jigsaw.state.JigsawWrite.OnTable;
import dev.gridlog.jigsaw.table.Pose;
import dev.gridlog.jigsaw.table.Setup;
import dev.gridlog.jigsaw.table.Spot;
import dev.gridlog.protocol.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a jigsaw's log holds. */
public sealed interface JigsawEvent {
  default List<JigsawWrite> writes(PlayerId by) {
    return List.of();
  }

  /**
   * It has {@code pieces} for slots, or else a {@code table}.
   *
   * @param pieces the edges of k1, k2 and so on. The first is the top left corner
   * @param picture from the gallery, or an upload. Slots may have none
   */
  @JsonTypeName("created")
  record Created(
      @Nullable List<List<Integer>> pieces, @Nullable String picture, @Nullable Setup table)
      implements JigsawEvent {}

  @JsonTypeName("piece_placed")
  record PiecePlaced(String piece, Cell cell, int turn) implements JigsawEvent {
    @Override
    public List<JigsawWrite> writes(PlayerId by) {
      return List.of(new Placement(piece, cell, turn, by, null));
    }
  }

  @JsonTypeName("piece_lifted")
  record PieceLifted(String piece) implements JigsawEvent {
    @Override
    public List<JigsawWrite> writes(PlayerId by) {
      return List.of(Placement.inTray(piece));
    }
  }

  /** The solver places a piece; or with no cell, lifts one that is in the wrong place. */
  @JsonTypeName("piece_deduced")
  record PieceDeduced(
      String piece,
      @Nullable Cell cell,
      @Nullable Integer turn,
      @Nullable Boolean continued,
      String text,
      @Nullable String key,
      @Nullable ObjectNode values)
      implements JigsawEvent {
    @Override
    public List<JigsawWrite> writes(PlayerId by) {
      return List.of(
          cell == null ? Placement.inTray(piece) : new Placement(piece, cell, turn, by, true));
    }
  }

  /** A player's move on a table, which says where each piece that it touched is now. */
  sealed interface SetsSpots extends JigsawEvent, ManyWrites {
    List<Spot> spots();

    @Override
    default List<JigsawWrite> writes(PlayerId by) {
      return OnTable.allOf(spots(), by);
    }

    @Override
    default int writeCount() {
      return spots().size();
    }
  }

  /** A piece was dropped on a table, perhaps {@code with} others, and that led to {@code spots}. */
  @JsonTypeName("piece_moved")
  record PieceMoved(String piece, Pose to, @Nullable List<String> with, List<Spot> spots)
      implements SetsSpots {}

  @JsonTypeName("pieces_arranged")
  record PiecesArranged(List<Spot> spots) implements SetsSpots {}

  /** The solver locks the group that this piece heads to a table's frame. */
  @JsonTypeName("group_deduced")
  record GroupDeduced(
      String piece,
      @Nullable Boolean continued,
      String text,
      @Nullable String key,
      @Nullable ObjectNode values)
      implements JigsawEvent {
    @Override
    public List<JigsawWrite> writes(PlayerId by) {
      return List.of(new OnTable(Spot.joined(piece, Spot.FRAME), by, true));
    }
  }

  /** The solver points out two pieces that join. */
  @JsonTypeName("hinted")
  record Hinted(
      String piece, String other, String text, @Nullable String key, @Nullable ObjectNode values)
      implements JigsawEvent {
    public static Hinted of(String piece, String other, Phrase why) {
      return new Hinted(piece, other, why.toString(), why.key(), why.values());
    }
  }
}
