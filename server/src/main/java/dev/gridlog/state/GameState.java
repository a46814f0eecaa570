package dev.gridlog.state;

import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;

import dev.gridlog.game.Cell;
import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Game;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.undo.UndoCommand;
import dev.gridlog.game.undo.UndoEvent;
import dev.gridlog.game.undo.UndoState;
import dev.gridlog.game.undo.UndoableGame;
import dev.gridlog.game.view.View;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.state.seats.SeatEvent;
import org.jspecify.annotations.Nullable;

/**
 * A game's state with its rules and its undo. Commands and events come here untyped, and leave
 * typed.
 */
record GameState<S, C, E>(Game<S, C, E> game, S state, @Nullable UndoState<S, E, ?> undo) {
  static <S, C, E> GameState<S, C, E> start(Game<S, C, E> game, Object created) {
    return new GameState<>(
        game,
        game.start(game.types().events().cast(created)),
        game instanceof UndoableGame<S, C, E, ?> undoable ? new UndoState<>(undoable) : null);
  }

  Decision<?> decide(Object command, Context context) {
    if (!(command instanceof UndoCommand undoing)) {
      return game.decide(state, game.types().commands().cast(command), context);
    } else if (undo == null) {
      throw new Refusal(FORBIDDEN, "moves cannot be taken back in " + game.title());
    }
    return undo.decide(state, undoing, context);
  }

  GameState<S, C, E> evolve(Object event, Stamp stamp) {
    if (undo != null && event instanceof UndoEvent undone) {
      return new GameState<>(
          game, undo.write(state, undone, stamp), undo.after(state, undone, stamp));
    }
    E own = game.types().events().cast(event);
    return new GameState<>(
        game,
        game.evolve(state, own, stamp),
        undo == null ? null : undo.afterGameEvent(state, own, stamp));
  }

  /** Tells the game of a seat that was taken or given up. */
  GameState<S, C, E> afterSeatEvent(SeatEvent event, Stamp stamp) {
    PlayerId gone = event instanceof SeatEvent.SeatReleased ? null : event.unseated(stamp);
    if (event instanceof SeatEvent.PlayerJoined) {
      return with(game.seat(state, stamp.player()));
    }
    return gone == null ? this : with(game.unseat(state, gone));
  }

  GameState<S, C, E> postpone(long millis) {
    return with(game.postpone(state, millis));
  }

  private GameState<S, C, E> with(S next) {
    return new GameState<>(game, next, undo);
  }

  Object commandOf(Object event, Stamp stamp) {
    return event instanceof UndoEvent undone
        ? undone.command()
        : game.commandOf(game.types().events().cast(event), stamp);
  }

  void show(View view) {
    game.show(state, view);
  }

  void showChange(Object cause, Stamp stamp, View view) {
    if (undo != null && cause instanceof UndoEvent undone) {
      undo.showChange(state, undone, stamp, view);
    } else {
      game.showChange(state, game.types().events().cast(cause), stamp, view);
    }
  }

  Status status() {
    return game.status(state);
  }

  boolean holdsSecrets() {
    return game.holdsSecrets(state);
  }

  boolean allowsCursor(@Nullable Cell cell, @Nullable String holding) {
    return (cell == null && holding == null) || game.allowsCursor(state, cell, holding);
  }

  @Nullable Long dueAt() {
    return game.dueAt(state);
  }

  Decision<E> decideDue() {
    return game.decideDue(state);
  }
}
