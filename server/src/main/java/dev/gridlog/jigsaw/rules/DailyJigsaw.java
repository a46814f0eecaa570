package dev.gridlog.jigsaw.rules;

import dev.gridlog.game.DailyPuzzles;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Options;
import dev.gridlog.jigsaw.state.JigsawEvent;
import dev.gridlog.jigsaw.state.Mode;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** On a table, each day has the gallery's next picture. */
final class DailyJigsaw implements DailyPuzzles<JigsawEvent> {
  @Override
  public @Nullable Object kindOf(Options<JigsawEvent> options, long day) {
    JigsawOptions it = (JigsawOptions) options;
    JigsawOptions ofThePage = new JigsawOptions(null, null, it.seed(), Mode.TABLE, 100, null, null);
    JigsawOptions bare = new JigsawOptions(null, null, it.seed(), null, null, null, null);
    return it.equals(ofThePage) ? "table" : it.equals(bare) ? "slots" : null;
  }

  @Override
  public Decision<JigsawEvent> make(
      Options<JigsawEvent> options, long day, RandomGenerator random) {
    JigsawOptions it = (JigsawOptions) options;
    String picture =
        it.picture() == null && it.mode() == Mode.TABLE ? Gallery.pictureFor(day) : it.picture();
    return new JigsawOptions(
            it.pieces(), it.size(), it.seed(), it.mode(), it.count(), picture, it.rotation())
        .create(random);
  }
}
