package dev.gridlog.jigsaw.state;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.undo.Write;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a piece is: in a cell, or with none, in the tray.
 *
 * @param deduced true if the solver placed it, at the request of {@code by}
 */
@JsonTypeName("placement")
public record Placement(
    String piece,
    @Nullable Cell cell,
    @Nullable Integer turn,
    @Nullable PlayerId by,
    @Nullable Boolean deduced)
    implements JigsawWrite {

  public static Placement inTray(String piece) {
    return new Placement(piece, null, null, null, null);
  }

  @Override
  public Write erased() {
    return inTray(piece);
  }

  public boolean isLike(Placement other) {
    return Objects.equals(cell, other.cell) && Objects.equals(turn, other.turn);
  }
}
