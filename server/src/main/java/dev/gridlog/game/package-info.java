/**
 * What a game is to the rest of the server, and the undo history that all games share. Nothing here
 * knows a clock, a socket or a database.
 */
@NullMarked
package dev.gridlog.game;

import org.jspecify.annotations.NullMarked;
