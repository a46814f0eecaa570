/** Generated puzzles as a PDF to print. Lengths are in points, from a page's top left corner. */
@NullMarked
package dev.gridlog.kakuro.booklet;

import org.jspecify.annotations.NullMarked;
