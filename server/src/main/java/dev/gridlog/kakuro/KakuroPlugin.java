package dev.gridlog.kakuro;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.Game;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.text.GameText;
import dev.gridlog.kakuro.booklet.Booklet;
import dev.gridlog.kakuro.cli.KakuroCli;
import dev.gridlog.kakuro.format.PuzzleReader;
import dev.gridlog.kakuro.rules.KakuroGame;
import java.util.List;
import java.util.Map;
import java.util.Random;

public final class KakuroPlugin implements GamePlugin {
  private record Question(String puzzle) {}

  @Override
  public Game<?, ?, ?> game() {
    return new KakuroGame();
  }

  @Override
  public GameText text() {
    return new KakuroText();
  }

  @Override
  public List<Object> commands() {
    return List.of(new KakuroCli());
  }

  @Override
  public Map<String, String> pages() {
    return Map.of("learn", "Learn Kakuro on Gridlog", "editor", "Gridlog's Kakuro editor");
  }

  @Override
  public Object inspect(ObjectNode request, TimeLimit limit) {
    if (request.has("technique")) {
      Practice.Request it = Form.of("a position to practise", Practice.Request.class).read(request);
      return Practice.of(
          it.technique(), it.seed() == null ? new Random() : new Random(it.seed()), limit);
    }
    String text = Form.of("an inspection", Question.class).read(request).puzzle();
    return Inspection.of(PuzzleReader.readUnchecked(text), limit);
  }

  @Override
  public byte[] booklet(ObjectNode request, TimeLimit limit) {
    return Form.of("a booklet", Booklet.class).read(request).toPdf(limit);
  }
}
