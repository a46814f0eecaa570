package dev.gridlog.jigsaw.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.Game;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.GameText;
import dev.gridlog.game.Size;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.command.Range;
import dev.gridlog.jigsaw.table.Setup;
import dev.gridlog.jigsaw.text.JigsawText;
import java.util.List;
import java.util.Map;

public final class JigsawPlugin implements GamePlugin {
  private record Picture(
      @Range(min = 4, max = Setup.MOST_PIECES) int count,
      @Range(min = 1) int width,
      @Range(min = 1) int height) {}

  private static final Form<Picture> PICTURE = Form.of("a picture", Picture.class);

  @Override
  public Game<?, ?, ?> game() {
    return new JigsawGame();
  }

  @Override
  public GameText text() {
    return new JigsawText();
  }

  @Override
  public List<Object> commands() {
    return List.of(new JigsawCli());
  }

  /**
   * Gives the rows and columns that a picture would get on a table, to show them as it is cropped.
   */
  @Override
  public Object inspect(ObjectNode request, TimeLimit limit) {
    Picture it = PICTURE.read(request);
    Size grid =
        new JigsawOptions(null, null, null, JigsawOptions.Mode.TABLE, it.count(), null, null)
            .gridFor(new Size(it.height(), it.width()));
    return Map.of("rows", grid.rows(), "cols", grid.columns());
  }
}
