/** Reads Boggle grids from the text that people type and save. */
@NullMarked
package dev.gridlog.boggle.format;

import org.jspecify.annotations.NullMarked;
