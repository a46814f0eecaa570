package dev.gridlog.game.undo;

import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Game;
import dev.gridlog.game.GameState;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.view.Patch;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game with undo, redo and rewind. It says what each move writes, and how to write that again.
 *
 * @param <W> a record, or a sealed interface of records
 */
public interface UndoableGame<S extends GameState<S>, C, E, W extends Write> extends Game<S, C, E> {
  Class<W> writes();

  /**
   * Decides one of the game's own commands that {@code readsHistory}. The supplier gives every
   * change to the player's board, the latest first, and is for slow work to call.
   */
  default Decision<E> decide(S state, C command, Context context, Supplier<List<Change<W>>> past) {
    return decide(state, command, context);
  }

  /** What an event writes, or null if it is no move. */
  default @Nullable W writeOf(E event, PlayerId by) {
    return null;
  }

  /** Override this in place of {@link #writeOf} if one event can write several parts. */
  default List<W> writesOf(E event, PlayerId by) {
    W write = writeOf(event, by);
    return write == null ? List.of() : List.of(write);
  }

  /** Like {@link #evolve}, for the writes of an undo, a redo or a rewind. */
  S write(S state, List<W> writes, Stamp stamp);

  @Override
  default void patch(S before, S after, E cause, Stamp stamp, Patch patch) {
    List<W> writes = stamp.by() == null ? List.of() : writesOf(cause, stamp.player());
    if (writes.isEmpty()) {
      patch.between(before::show, after::show);
    } else {
      patchWrites(before, after, writes, stamp, patch);
    }
  }

  /** Like {@link #patch}, for the writes of a move, an undo, a redo or a rewind. */
  default void patchWrites(S before, S after, List<W> writes, Stamp stamp, Patch patch) {
    patch.between(before::show, after::show);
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

  /** The same, for a game in which that depends on whose they are. */
  default List<W> thatFit(S state, UndoCommand command, List<W> writes, PlayerId by) {
    return thatFit(state, command, writes);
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
