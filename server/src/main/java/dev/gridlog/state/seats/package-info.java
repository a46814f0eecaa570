/** Seats, hosting and chat: a decider of the same shape as a game's, which every session has. */
@NullMarked
package dev.gridlog.state.seats;

import org.jspecify.annotations.NullMarked;
