package dev.gridlog.jigsaw.state;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.undo.Write;
import dev.gridlog.jigsaw.table.Spot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one piece is. */
public sealed interface JigsawWrite extends Write permits Placement, JigsawWrite.OnTable {
  String piece();

  /**
   * A piece on a table.
   *
   * @param by who joined it to what it is on
   * @param deduced true if the solver did, at their request
   */
  @JsonTypeName("on_table")
  record OnTable(Spot spot, @Nullable PlayerId by, @Nullable Boolean deduced)
      implements JigsawWrite {
    static List<JigsawWrite> allOf(List<Spot> spots, PlayerId by) {
      return spots.stream()
          .<JigsawWrite>map(spot -> new OnTable(spot, spot.on() == null ? null : by, null))
          .toList();
    }

    @Override
    public String piece() {
      return spot.piece();
    }

    @Override
    public Write erased() {
      return new OnTable(Spot.untouched(piece()), null, null);
    }
  }

  static <W extends JigsawWrite> List<W> as(Class<W> kind, List<JigsawWrite> writes) {
    return writes.stream().map(kind::cast).toList();
  }
}
