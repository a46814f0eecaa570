package dev.gridlog.game.undo;

/** The event at {@code seq} wrote one part of a board over what it held. */
public record Change<W extends Write>(long seq, W before, W after) {}
