/**
 * Append-only logs on disk, and a summary of each. Events are opaque here: the store knows nothing
 * of the games.
 */
@NullMarked
package dev.gridlog.store;

import org.jspecify.annotations.NullMarked;
