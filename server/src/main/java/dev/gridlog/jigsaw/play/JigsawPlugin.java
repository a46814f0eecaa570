package dev.gridlog.jigsaw.play;

import dev.gridlog.game.Game;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.GameText;
import java.util.List;

public final class JigsawPlugin implements GamePlugin {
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
}
