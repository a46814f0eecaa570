package dev.gridlog.game.undo;

import dev.gridlog.game.Context;
import dev.gridlog.game.Game;
import dev.gridlog.game.GameState;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.view.View;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game with undo, redo and rewind. It says what each move writes, and how to write that again.
 *
 * @param <W> a record, or a sealed interface of records
 */
public interface UndoableGame<S extends GameState<S>, C, E, W extends Write> extends Game<S, C, E> {
  Class<W> writes();

  /** What an event writes, or null if it is no move. */
  @Nullable W writeOf(E event, PlayerId by);

  /** Like {@link #evolve}, for the writes of an undo, a redo or a rewind. */
  S write(S state, List<W> writes, Stamp stamp);

  @Override
  default void showChange(S state, E cause, Stamp stamp, View view) {
    W write = stamp.by() == null ? null : writeOf(cause, stamp.player());
    if (write == null) {
      state.show(view);
    } else {
      showWrites(state, List.of(write), stamp, view);
    }
  }

  /** Like {@link #showChange}, for the writes of a move, an undo, a redo or a rewind. */
  default void showWrites(S state, List<W> writes, Stamp stamp, View view) {
    state.show(view);
  }

  /** Refuses the command if it is not this player's to give now. */
  default void allow(S state, UndoCommand command, Context context) {
    if (command instanceof UndoCommand.Rewind) {
      context.requireHost("rewind");
    }
  }

  /** Of the writes that an undo or a redo has found, those that can be made together. */
  default List<W> thatFit(S state, UndoCommand command, List<W> writes) {
    return writes;
  }

  /** Whether the event is undone together with the one before it, as a solver's steps are. */
  default boolean continuesMove(E event) {
    return false;
  }

  /** Names the board that a player writes on. Each has a history of its own. */
  default Object boardOf(S state, PlayerId player) {
    return "shared";
  }
}
