package dev.gridlog.kakuro.state;

import static java.util.Objects.requireNonNullElse;

import dev.gridlog.game.view.View;
import dev.gridlog.game.view.Viewer;
import dev.gridlog.kakuro.deduction.Level;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.generator.Generator;
import dev.gridlog.kakuro.puzzle.Puzzle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is fixed when a game is made. */
public record Setup(
    Puzzle puzzle, List<String> grid, Mode mode, Help help, @Nullable Level level, boolean sealed) {
  public static Setup of(KakuroEvent.Created event) {
    Puzzle puzzle = GridNotation.read(event.grid());
    Mode mode = requireNonNullElse(event.mode(), Mode.COOP);
    Help help = mode == Mode.RACE ? Help.NONE : requireNonNullElse(event.help(), Help.ALL);
    return new Setup(puzzle, GridNotation.write(puzzle), mode, help, event.level(), false);
  }

  Setup toSealed() {
    return new Setup(puzzle, grid, mode, help, level, true);
  }

  Map<String, ?> nextOptions() {
    Map<String, Object> options = new HashMap<>();
    options.put("size", Generator.nearestSize(puzzle.rows(), puzzle.columns()));
    options.put("mode", mode);
    if (level != null) {
      options.put("level", level);
    }
    // A race has no help, whatever was asked for.
    if (mode == Mode.COOP) {
      options.put("help", help);
    }
    return options;
  }

  void show(View board, boolean hidesGrid) {
    board.put("mode", mode).put("help", help).put("level", level).in("cells");
    if (hidesGrid) {
      // There is a replay only once the race has begun.
      board.onlyFor(Viewer.REPLAY, replay -> replay.put("grid", grid));
      board.put("size", puzzle.rows() + "x" + puzzle.columns());
    } else {
      board.put("grid", grid);
    }
  }
}
