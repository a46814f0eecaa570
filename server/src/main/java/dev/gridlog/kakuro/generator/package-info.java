/**
 * Makes puzzles: a pattern of black cells, then digits that are changed until the clues allow no
 * others.
 */
@NullMarked
package dev.gridlog.kakuro.generator;

import org.jspecify.annotations.NullMarked;
