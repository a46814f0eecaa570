package dev.gridlog.kakuro.rules;

import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.view.View;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.teacher.Level;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is fixed when a game is made. */
record Setup(Puzzle puzzle, List<String> grid, Mode mode, Help help, @Nullable Level level) {
  static Setup of(KakuroEvent.Created event) {
    Puzzle puzzle = GridNotation.read(event.grid());
    Mode mode = requireNonNullElse(event.mode(), Mode.COOP);
    Help help = mode == Mode.RACE ? Help.NONE : requireNonNullElse(event.help(), Help.ALL);
    return new Setup(puzzle, GridNotation.write(puzzle), mode, help, event.level());
  }

  void show(View board) {
    board.put("grid", grid).put("mode", mode).put("help", help).put("level", level).in("cells");
  }
}
