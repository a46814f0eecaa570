package dev.gridlog.game;

import dev.gridlog.game.view.View;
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

  /**
   * Whether players are hiding moves from each other, which no replay may show until it is over.
   */
  default boolean holdsSecrets() {
    return false;
  }

  /** Whether the others may be shown that a player points at this cell. */
  default boolean allowsCursorAt(Cell cell) {
    return false;
  }

  /** Whether they may be shown that a player holds this thing, such as a piece. */
  default boolean allowsHolding(String thing) {
    return false;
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

  /** Moves every time later, by as long as a copied game has waited for its first player. */
  default S postpone(long millis) {
    return (S) this;
  }
}
