/** Undo, redo and rewind for any game that says what its moves write. */
@NullMarked
package dev.gridlog.game.undo;

import org.jspecify.annotations.NullMarked;
