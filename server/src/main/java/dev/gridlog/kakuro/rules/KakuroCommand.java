package dev.gridlog.kakuro.rules;

import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.command.Range;
import dev.gridlog.game.grid.Cell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a Kakuro's players may ask for. */
sealed interface KakuroCommand {
  /** A move on one cell. */
  sealed interface Move extends KakuroCommand {
    Cell cell();
  }

  @CommandType(name = "set", example = "r2c3 7", help = "write a digit")
  record SetDigit(Cell cell, @Range(min = 1, max = 9) int digit) implements Move {}

  @CommandType(name = "clear", example = "r2c3", help = "remove the digit")
  record Clear(Cell cell) implements Move {}

  @CommandType(name = "mark", example = "r2c3 1 3", help = "replace the pencil marks")
  record Mark(Cell cell, @Range(min = 1, max = 9) List<Integer> digits) implements Move {}

  /** Unlike {@link Mark}, it leaves alone what someone else has pencilled meanwhile. */
  @CommandType(name = "pencil", example = "r2c3 3", help = "add pencil marks; erase removes them")
  record Pencil(Cell cell, @Range(min = 1, max = 9) List<Integer> digits, @Nullable Boolean erase)
      implements Move {}

  @CommandType(
      name = "candidates",
      example = "r2c3",
      help = "show what may go in a cell, or in all; show=off hides it")
  record Candidates(@Nullable Cell cell, @Nullable Boolean all, @Nullable Boolean show)
      implements KakuroCommand {}

  @CommandType(name = "check", help = "is all well so far?", slow = true, readsHistory = true)
  record Check() implements KakuroCommand {}

  @CommandType(name = "hint", help = "where next, and why?", slow = true)
  record Hint() implements KakuroCommand {}

  @CommandType(name = "step", help = "let the solver place one digit", slow = true)
  record Step() implements KakuroCommand {}

  @CommandType(name = "solve", help = "let it place them all", slow = true)
  record Solve() implements KakuroCommand {}

  @CommandType(
      name = "start",
      example = "3",
      help = "begin a race after so many seconds",
      hostOnly = true,
      slow = true)
  record Start(@Range(min = 0, max = 60) @Nullable Integer countdown) implements KakuroCommand {}

  @CommandType(
      name = "finish",
      help = "end the race",
      hostOnly = true,
      whenFull = true,
      slow = true)
  record Finish() implements KakuroCommand {}
}
