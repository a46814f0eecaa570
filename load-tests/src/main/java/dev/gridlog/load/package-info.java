/**
 * Runs that put the real jar under load, on loopback only. Each is bounded in count and in time.
 */
@NullMarked
package dev.gridlog.load;

import org.jspecify.annotations.NullMarked;
