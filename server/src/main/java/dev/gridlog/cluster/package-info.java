/** Hearing of other nodes' appends and presence. */
@NullMarked
package dev.gridlog.cluster;

import org.jspecify.annotations.NullMarked;
