package dev.gridlog.kakuro;

import dev.gridlog.game.Fact;
import dev.gridlog.kakuro.format.GridNotation;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.teacher.Level;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What is fixed when a game is made. */
record Setup(Puzzle puzzle, Mode mode, Help help, @Nullable Level level) {
  static Setup of(KakuroEvent.Created event) {
    Mode mode = Objects.requireNonNullElse(event.mode(), Mode.COOP);
    Help help = mode == Mode.RACE ? Help.NONE : Objects.requireNonNullElse(event.help(), Help.ALL);
    return new Setup(GridNotation.read(event.grid()), mode, help, event.level());
  }

  List<Fact> facts() {
    return List.of(
        Fact.at(List.of("board", "grid"), () -> GridNotation.write(puzzle)),
        Fact.at(List.of("board", "mode"), () -> mode),
        Fact.at(List.of("board", "help"), () -> help),
        Fact.at(List.of("board", "level"), () -> level),
        Fact.at(List.of("board", "cells"), Map::of));
  }
}
