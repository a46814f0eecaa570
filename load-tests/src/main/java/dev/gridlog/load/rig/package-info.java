/** Starts the programs under test, on loopback and in a temporary folder, and ends them. */
@NullMarked
package dev.gridlog.load.rig;

import org.jspecify.annotations.NullMarked;
