/** Kakuro as a plug-in. Its rules are in {@code rules.KakuroGame}. */
@NullMarked
package dev.gridlog.kakuro;

import org.jspecify.annotations.NullMarked;
