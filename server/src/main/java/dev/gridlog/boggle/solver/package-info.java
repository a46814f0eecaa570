/** Finds every word of a list on a grid of letters. */
@NullMarked
package dev.gridlog.boggle.solver;

import org.jspecify.annotations.NullMarked;
