package dev.gridlog.game;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.contest.Attempt;
import dev.gridlog.game.contest.Handicap;
import dev.gridlog.game.contest.Outcome;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.game.view.View;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game at one moment. Immutable.
 *
 * @param <S> the implementing type
 */
@SuppressWarnings("unchecked")
public interface GameState<S extends GameState<S>> {
  Status status();

  /** Puts all that there is to see into the view. */
  void show(View view);

  /** Whether players are hiding moves from each other, which no replay may show yet. */
  default boolean holdsSecrets() {
    return false;
  }

  /** The first state of a game that shows its puzzle to nobody before the start. */
  default S sealed() {
    return (S) this;
  }

  /** Whether the puzzle is still hidden in that way, so that nothing of the log may be read. */
  default boolean isSealed() {
    return false;
  }

  /** Whether the host has stopped the clock, so that this time does not count as played. */
  default boolean isPaused() {
    return false;
  }

  /** The options that make another game like this one, where they go with those that changed. */
  default Map<String, ?> nextOptions(JsonNode changed) {
    return Map.of();
  }

  /** Whether the others may be shown that a player points at this cell. */
  default boolean allowsCursorAt(Cell cell) {
    return false;
  }

  /** Whether they may be shown that a player holds this thing, such as a piece. */
  default boolean allowsHolding(String thing) {
    return false;
  }

  /** Whether two things can be dragged only as one, so that one player has both or neither. */
  default boolean movesTogether(String thing, String other) {
    return false;
  }

  /** The id of the uploaded picture that is kept, saved and copied with the game. */
  default @Nullable String upload() {
    return null;
  }

  /** When the game next moves by itself, in epoch milliseconds, or null if it does not. */
  default @Nullable Long dueAt() {
    return null;
  }

  /** The state after a player has taken a new seat. */
  default S seat(PlayerId player) {
    return (S) this;
  }

  default S unseat(PlayerId player) {
    return (S) this;
  }

  /** The state of an import or a fork, which lacks the events' {@link Private} parts. */
  default S copied() {
    return (S) this;
  }

  /** Whether it is waiting for a start that {@link #dueAt} will bring. */
  default boolean isCountingDown() {
    return status() == Status.WAITING && dueAt() != null;
  }

  /** The state that waits for the host to start again. */
  default S withoutCountdown() {
    return (S) this;
  }

  /** Moves every time later, by as long as a copied game waited, or no server was running. */
  default S postpone(long millis) {
    return (S) this;
  }

  /** The state after the host has set a player's handicap, which is never during a contest. */
  default S handicapped(PlayerId player, Handicap handicap) {
    return (S) this;
  }

  /** Each rival's place, from 1, once it is finished. A game that is no contest has none. */
  default Map<PlayerId, Integer> places() {
    return Map.of();
  }

  /** How far a player has come in this race or round, as a count that rivals may see. */
  default int progressOf(PlayerId player) {
    return 0;
  }

  /** Absent unless a race or round has just ended, and this player was in it. */
  default @Nullable Attempt attemptOf(PlayerId player) {
    return null;
  }

  /** What a finished game is ranked by, or null if it ended with nothing to rank. */
  default @Nullable Outcome outcome(long playedMillis) {
    return Outcome.ofTime(playedMillis);
  }
}
