package dev.gridlog.game.undo;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_REDO;
import static dev.gridlog.protocol.ErrorCode.NOTHING_TO_UNDO;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNull;

import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.GameState;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.view.Patch;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pcollections.HashTreePMap;
import org.pcollections.PMap;

/** The histories of one session's boards, and the rules of undo around its game. Immutable. */
public final class UndoState<S extends GameState<S>, C, E, W extends Write> {
  private record Move(Stamp stamp, Class<?> type) {}

  private final UndoableGame<S, C, E, W> game;

  /** Absent if they are not kept. Events can be applied without them, but not decided. */
  private final @Nullable PMap<Object, History> histories;

  private final @Nullable Move latestMove;

  public UndoState(UndoableGame<S, C, E, W> game, boolean keepsHistory) {
    this(game, keepsHistory ? HashTreePMap.empty() : null, null);
  }

  private UndoState(
      UndoableGame<S, C, E, W> game,
      @Nullable PMap<Object, History> histories,
      @Nullable Move latestMove) {
    this.game = game;
    this.histories = histories;
    this.latestMove = latestMove;
  }

  public boolean keepsHistory() {
    return histories != null;
  }

  /** Decides one of the game's own commands, with the history at hand. */
  public Decision<E> decideWithHistory(S state, C command, Context context) {
    History history = historyOf(state, context.by());
    return game.decide(state, command, context, () -> history.changes(game.writes()));
  }

  public Decision<UndoEvent> decide(S state, UndoCommand command, Context context) {
    game.allow(state, command, context);
    History history = historyOf(state, context.by());
    if (command instanceof UndoCommand.Rewind rewind) {
      Decision.requireSeq("seq", rewind.seq(), context.head());
      List<Write> changes = history.changesBackTo(rewind.seq());
      return Decision.unless(changes.isEmpty(), new UndoEvent.Rewound(rewind.seq(), changes));
    }
    UnaryOperator<List<Write>> fits =
        writes -> List.copyOf(game.thatFit(state, command, typed(writes), context.by()));
    return Decision.of(
        command instanceof UndoCommand.Undo
            ? history
                .nextUndo(context.by(), fits)
                .orElseThrow(
                    () ->
                        new Refusal(NOTHING_TO_UNDO, phrase("none of your moves is left to undo")))
            : history
                .nextRedo(context.by(), fits)
                .orElseThrow(
                    () ->
                        new Refusal(
                            NOTHING_TO_REDO, phrase("you have no undone move to put back"))));
  }

  /** Notes one of the game's own events, if it is a move. {@code state} is from before it. */
  public UndoState<S, C, E, W> afterGameEvent(S state, E event, Stamp stamp) {
    List<W> writes =
        histories == null || stamp.by() == null ? List.of() : game.writesOf(event, stamp.player());
    if (writes.isEmpty()) {
      return this;
    }
    boolean continued = game.continuesMove(event);
    // The events of one move were one append, so they have one time, player and type.
    if (continued
        && !new Move(new Stamp(stamp.seq() - 1, stamp.at(), stamp.by()), event.getClass())
            .equals(latestMove)) {
      throw new Refusal(
          BAD_REQUEST, phrase("it continues a solve, but the event before it is not part of one"));
    }
    return with(
        state,
        stamp,
        historyOf(state, stamp.player()).afterMove(List.copyOf(writes), continued, stamp),
        new Move(stamp, event.getClass()));
  }

  public UndoState<S, C, E, W> after(S state, UndoEvent event, Stamp stamp) {
    if (histories == null) {
      return this;
    }
    History history = historyOf(state, stamp.player());
    if (event instanceof UndoEvent.Undone undo) {
      return with(state, stamp, history.afterUndo(undo, stamp), null);
    } else if (event instanceof UndoEvent.Redone redo) {
      return with(state, stamp, history.afterRedo(redo, stamp), null);
    }
    return with(state, stamp, history.afterMove(event.parts(), false, stamp), null);
  }

  /** The game's state after the event. */
  public S write(S state, UndoEvent event, Stamp stamp) {
    return game.write(state, typed(event.parts()), stamp);
  }

  public void patch(S before, S after, UndoEvent cause, Stamp stamp, Patch patch) {
    game.patchWrites(before, after, typed(cause.parts()), stamp, patch);
  }

  private History historyOf(S state, PlayerId player) {
    return requireNonNull(histories).getOrDefault(game.boardOf(state, player), History.EMPTY);
  }

  private UndoState<S, C, E, W> with(S state, Stamp stamp, History history, @Nullable Move move) {
    return new UndoState<>(
        game, requireNonNull(histories).plus(game.boardOf(state, stamp.player()), history), move);
  }

  private List<W> typed(List<Write> writes) {
    return writes.stream().map(game.writes()::cast).toList();
  }
}
