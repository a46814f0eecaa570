/** Kakuro as a game: its commands, its events, and what players see of the board. */
@NullMarked
package dev.gridlog.kakuro;

import org.jspecify.annotations.NullMarked;
