/** Reads Kakuros from the text that people paste and save, and writes them back. */
@NullMarked
package dev.gridlog.kakuro.format;

import org.jspecify.annotations.NullMarked;
