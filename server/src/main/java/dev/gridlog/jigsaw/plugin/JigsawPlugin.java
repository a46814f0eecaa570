package dev.gridlog.jigsaw.plugin;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.Game;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.command.Range;
import dev.gridlog.game.grid.Size;
import dev.gridlog.game.text.GameText;
import dev.gridlog.jigsaw.rules.JigsawGame;
import dev.gridlog.jigsaw.rules.JigsawOptions;
import dev.gridlog.jigsaw.state.Mode;
import dev.gridlog.jigsaw.table.Setup;
import dev.gridlog.jigsaw.text.JigsawText;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

public final class JigsawPlugin implements GamePlugin {
  private record Picture(
      @Range(min = 4, max = Setup.MOST_PIECES) int count,
      @Range(min = 1) int width,
      @Range(min = 1) int height,
      @Nullable Mode mode) {}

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

  /** Gives the rows and columns that a picture would get, to show them as it is cropped. */
  @Override
  public Object inspect(ObjectNode request, TimeLimit limit) {
    Picture it = PICTURE.read(request);
    Size grid =
        new JigsawOptions(null, null, null, it.mode(), it.count(), null, null)
            .gridFor(new Size(it.height(), it.width()));
    return Map.of("rows", grid.rows(), "cols", grid.columns());
  }
}
