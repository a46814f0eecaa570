package dev.gridlog.jigsaw;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.game.Cell;
import dev.gridlog.game.Event;
import dev.gridlog.game.PlayerId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a jigsaw's log holds. */
sealed interface JigsawEvent extends Event {
  /** The edges of the pieces k1, k2 and so on. The first is the top left corner. */
  @JsonTypeName("created")
  record Created(List<List<Integer>> pieces) implements JigsawEvent {}

  @JsonTypeName("piece_placed")
  record PiecePlaced(String piece, Cell cell, int turn) implements JigsawEvent, Move {
    @Override
    public Placement write(PlayerId by) {
      return new Placement(piece, cell, turn, by, null);
    }
  }

  @JsonTypeName("piece_lifted")
  record PieceLifted(String piece) implements JigsawEvent, Move {
    @Override
    public Placement write(PlayerId by) {
      return Placement.inTray(piece);
    }
  }

  /**
   * The solver places a piece; or with no cell, lifts one that is in the wrong place.
   *
   * @param continued true if it is part of the same move as the event before it
   */
  @JsonTypeName("piece_deduced")
  record PieceDeduced(
      String piece,
      @Nullable Cell cell,
      @Nullable Integer turn,
      @Nullable Boolean continued,
      String text)
      implements JigsawEvent, Move {
    @Override
    public Placement write(PlayerId by) {
      return cell == null ? Placement.inTray(piece) : new Placement(piece, cell, turn, by, true);
    }
  }

  /** An event that moves one piece, and can be undone. */
  interface Move extends Event {
    Placement write(PlayerId by);
  }
}
