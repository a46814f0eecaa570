package dev.gridlog.state;

import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNull;

import dev.gridlog.codec.FirstEvent;
import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.Game;
import dev.gridlog.game.GameState;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.undo.UndoCommand;
import dev.gridlog.game.undo.UndoEvent;
import dev.gridlog.game.undo.UndoState;
import dev.gridlog.game.undo.UndoableGame;
import dev.gridlog.game.view.Patch;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.state.seats.SeatEvent;
import org.jspecify.annotations.Nullable;

/** A game's state with its rules and its undo. Commands and events get their types here. */
record RunningGame<S extends GameState<S>, C, E>(
    Game<S, C, E> rules, S state, @Nullable UndoState<S, C, E, ?> undo) {
  static <S extends GameState<S>, C, E> RunningGame<S, C, E> start(
      Game<S, C, E> rules, FirstEvent first, boolean keepsHistory) {
    S state = rules.start(rules.types().events().cast(first.created()));
    return new RunningGame<>(
        rules,
        first.settings().seals() ? state.sealed() : state,
        rules instanceof UndoableGame<S, C, E, ?> undoable
            ? new UndoState<>(undoable, keepsHistory)
            : null);
  }

  Decision<?> decide(Object command, boolean readsHistory, Context context) {
    if (!(command instanceof UndoCommand undoing)) {
      C own = rules.types().commands().cast(command);
      return readsHistory && undo != null
          ? undo.decideWithHistory(state, own, context)
          : rules.decide(state, own, context);
    } else if (undo == null) {
      throw new Refusal(FORBIDDEN, phrase("moves cannot be taken back in {game}", rules.title()));
    }
    return undo.decide(state, undoing, context);
  }

  Decision<E> decideDue() {
    return rules.decideDue(state);
  }

  RunningGame<S, C, E> evolve(Object event, Stamp stamp) {
    if (event instanceof SeatEvent.PlayerJoined) {
      return new RunningGame<>(rules, state.seat(stamp.player()), undo);
    } else if (event instanceof SeatEvent.BotSeated bot) {
      return new RunningGame<>(rules, state.seat(bot.player()), undo);
    } else if (event instanceof SeatEvent.HandicapSet set) {
      return new RunningGame<>(rules, state.handicapped(set.player(), set.handicap()), undo);
    } else if (event instanceof SeatEvent.ClockHeld held) {
      return postpone(held.millis());
    } else if (event instanceof SeatEvent.CountdownStopped) {
      return new RunningGame<>(rules, state.withoutCountdown(), undo);
    } else if (event instanceof SeatEvent.Reopened) {
      return new RunningGame<>(rules, state.copied(), undo);
    } else if (event instanceof SeatEvent other) {
      PlayerId gone = other instanceof SeatEvent.SeatReleased ? null : other.unseated(stamp);
      return gone == null ? this : new RunningGame<>(rules, state.unseat(gone), undo);
    } else if (undo != null && event instanceof UndoEvent undone) {
      return new RunningGame<>(
          rules, undo.write(state, undone, stamp), undo.after(state, undone, stamp));
    }
    return new RunningGame<>(
        rules,
        rules.evolve(state, own(event), stamp),
        undo == null ? null : undo.afterGameEvent(state, own(event), stamp));
  }

  RunningGame<S, C, E> postpone(long millis) {
    return new RunningGame<>(rules, state.postpone(millis), undo);
  }

  boolean hasHistory() {
    return undo == null || undo.keepsHistory();
  }

  Object toSnapshot() {
    return requireNonNull(rules.snapshots()).take().apply(state);
  }

  /** Goes from a game's first state to that of a snapshot. */
  RunningGame<S, C, E> restore(Object snapshot) {
    return new RunningGame<>(
        rules, requireNonNull(rules.snapshots()).restore(state, snapshot), undo);
  }

  Object commandOf(Object event, Stamp stamp) {
    return event instanceof UndoEvent undone
        ? undone.command()
        : rules.commandOf(own(event), stamp);
  }

  @SuppressWarnings("unchecked") // Both are states of one game.
  void patchTo(RunningGame<?, ?, ?> next, Object cause, Stamp stamp, Patch patch) {
    S after = (S) next.state;
    if (undo != null && cause instanceof UndoEvent undone) {
      undo.patch(state, after, undone, stamp, patch);
    } else {
      rules.patch(state, after, own(cause), stamp, patch);
    }
  }

  private E own(Object event) {
    return rules.types().events().cast(event);
  }
}
