/** The {@code gridlog kakuro} commands. */
@NullMarked
package dev.gridlog.kakuro.cli;

import org.jspecify.annotations.NullMarked;
