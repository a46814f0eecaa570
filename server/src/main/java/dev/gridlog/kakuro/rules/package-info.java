/** Kakuro's commands, and which events come of them. It begins at {@code KakuroGame}. */
@NullMarked
package dev.gridlog.kakuro.rules;

import org.jspecify.annotations.NullMarked;
