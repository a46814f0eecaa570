package dev.gridlog.jigsaw.play;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.game.Cell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a jigsaw's log holds. */
sealed interface JigsawEvent {
  /** The edges of the pieces k1, k2 and so on. The first is the top left corner. */
  @JsonTypeName("created")
  record Created(List<List<Integer>> pieces) implements JigsawEvent {}

  @JsonTypeName("piece_placed")
  record PiecePlaced(String piece, Cell cell, int turn) implements JigsawEvent {}

  @JsonTypeName("piece_lifted")
  record PieceLifted(String piece) implements JigsawEvent {}

  /** The solver places a piece; or with no cell, lifts one that is in the wrong place. */
  @JsonTypeName("piece_deduced")
  record PieceDeduced(
      String piece,
      @Nullable Cell cell,
      @Nullable Integer turn,
      @Nullable Boolean continued,
      String text)
      implements JigsawEvent {}
}
