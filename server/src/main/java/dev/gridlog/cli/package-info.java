/** The command line, and the one place that wires the parts together and lists the games. */
@NullMarked
package dev.gridlog.cli;

import org.jspecify.annotations.NullMarked;
