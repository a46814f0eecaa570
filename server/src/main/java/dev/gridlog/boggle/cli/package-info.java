/** The {@code gridlog boggle} commands, and the word list that a command is given. */
@NullMarked
package dev.gridlog.boggle.cli;

import org.jspecify.annotations.NullMarked;
