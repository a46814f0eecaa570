/** The fold of one log: a game's state with its seats and chat. Immutable, with no threads. */
@NullMarked
package dev.gridlog.state;

import org.jspecify.annotations.NullMarked;
