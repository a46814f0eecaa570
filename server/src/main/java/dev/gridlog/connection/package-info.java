/** One client's requests and replies, in order, over any transport. */
@NullMarked
package dev.gridlog.connection;

import org.jspecify.annotations.NullMarked;
