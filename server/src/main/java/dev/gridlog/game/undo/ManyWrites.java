package dev.gridlog.game.undo;

/** A game's event that can write many parts of a board, and weighs that much in its history. */
public interface ManyWrites {
  int writeCount();
}
