/** Judges the digits of a game that was played. It knows no events: it is told of moves. */
@NullMarked
package dev.gridlog.kakuro.review;

import org.jspecify.annotations.NullMarked;
