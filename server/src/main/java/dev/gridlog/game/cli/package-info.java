/** What the commands of the program and of its games share. */
@NullMarked
package dev.gridlog.game.cli;

import org.jspecify.annotations.NullMarked;
