/** A log read as a whole: replays, save files, and the check of a store. */
@NullMarked
package dev.gridlog.replay;

import org.jspecify.annotations.NullMarked;
