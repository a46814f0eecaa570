package dev.gridlog.game.undo;

import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.command.Range;

/** The commands that go through a game's {@link History}. */
public sealed interface UndoCommand {
  @CommandType(name = "undo", help = "take back your latest move", readsHistory = true)
  record Undo() implements UndoCommand {}

  @CommandType(name = "redo", help = "put it back", readsHistory = true)
  record Redo() implements UndoCommand {}

  @CommandType(
      name = "rewind",
      example = "12",
      help = "make a shared board what it was at that step",
      readsHistory = true)
  record Rewind(@Range(min = 0) long seq) implements UndoCommand {}
}
