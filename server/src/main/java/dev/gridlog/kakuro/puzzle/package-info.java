/** A Kakuro as it is printed: squares, runs and sums. The rules and the formats build on it. */
@NullMarked
package dev.gridlog.kakuro.puzzle;

import org.jspecify.annotations.NullMarked;
