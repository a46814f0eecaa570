/** The load generator: thousands of players on one thread, lean enough to share the machine. */
@NullMarked
package dev.gridlog.load.generator;

import org.jspecify.annotations.NullMarked;
