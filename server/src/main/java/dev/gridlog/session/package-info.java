/**
 * One running game: the order of its commands, exactly-once, its timer, and the cache that holds
 * it.
 */
@NullMarked
package dev.gridlog.session;

import org.jspecify.annotations.NullMarked;
