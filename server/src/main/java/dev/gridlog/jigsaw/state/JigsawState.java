package dev.gridlog.jigsaw.state;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.GameState;
import dev.gridlog.game.Options;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.grid.Size;
import dev.gridlog.game.view.Patch;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A jigsaw at one moment, in slots or on a table. */
public sealed interface JigsawState extends GameState<JigsawState> permits SlotBoard, TableBoard {
  /** What the solver said last: where {@code piece} went, or that it joins {@code other}. */
  record Hint(
      String piece,
      @Nullable String other,
      @Nullable Cell cell,
      String text,
      @Nullable String key,
      @Nullable ObjectNode values) {}

  /** It has the pieces that are in slots, or those on a table that have been moved. */
  record Snapshot(
      @Nullable List<Placement> placed,
      @Nullable List<TableBoard.Written> written,
      @Nullable Hint hint) {}

  Size size();

  @Nullable String picture();

  @Nullable Hint hint();

  @Override
  default @Nullable String upload() {
    return Options.isUpload(picture()) ? picture() : null;
  }

  /** Moves pieces all at once, by the event at {@code seq}. */
  JigsawState write(List<JigsawWrite> writes, @Nullable Hint said, long seq);

  /** Of the writes of an undo or a redo, those that can be made together. */
  List<JigsawWrite> thatFit(List<JigsawWrite> writes);

  /** What a state shows of one piece. */
  Object viewOf(String piece);

  default void patchTo(JigsawState next, List<JigsawWrite> writes, Patch patch) {
    Consumer<Patch> moved =
        all ->
            writes.forEach(
                it -> all.change(it.piece(), viewOf(it.piece()), next.viewOf(it.piece())));
    patch.in("board", board -> board.change("hint", hint(), next.hint()).in("pieces", moved));
  }

  Snapshot toSnapshot();

  JigsawState restore(Snapshot snapshot);
}
