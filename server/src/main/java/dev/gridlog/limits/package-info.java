/**
 * Every limit, and the meters and thread pools that hold connections, addresses, memory and slow
 * work to them.
 */
@NullMarked
package dev.gridlog.limits;

import org.jspecify.annotations.NullMarked;
