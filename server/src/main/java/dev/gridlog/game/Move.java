package dev.gridlog.game;

import org.jspecify.annotations.Nullable;

/** An event that writes one part of a board, and that its player can undo. */
public interface Move extends Event {
  Write write(PlayerId by);

  /** A solver's move. Those of one request are undone together. */
  interface Step extends Move {
    /** True if it is part of the same move as the event before it, and otherwise absent. */
    @Nullable Boolean continued();
  }
}
