/**
 * What a game is to the rest of the server: a decider, found as a plug-in. Nothing here knows a
 * clock, a socket or a database.
 */
@NullMarked
package dev.gridlog.game;

import org.jspecify.annotations.NullMarked;
