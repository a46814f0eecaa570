/** Boggle's commands, and which events come of them. It begins at {@code BoggleGame}. */
@NullMarked
package dev.gridlog.boggle.rules;

import org.jspecify.annotations.NullMarked;
