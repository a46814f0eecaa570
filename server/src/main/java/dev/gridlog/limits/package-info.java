/** Every limit, and the meters that hold connections, addresses and memory to them. */
@NullMarked
package dev.gridlog.limits;

import org.jspecify.annotations.NullMarked;
