/** The command line, which finds the games and starts a node. */
@NullMarked
package dev.gridlog.cli;

import org.jspecify.annotations.NullMarked;
