/** Places on a board, and its size. */
@NullMarked
package dev.gridlog.game.grid;

import org.jspecify.annotations.NullMarked;
