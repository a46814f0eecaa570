/** One server process, put together. */
@NullMarked
package dev.gridlog.node;

import org.jspecify.annotations.NullMarked;
