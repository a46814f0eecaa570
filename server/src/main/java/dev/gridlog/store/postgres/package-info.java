/** One database, for any number of nodes. */
@NullMarked
package dev.gridlog.store.postgres;

import org.jspecify.annotations.NullMarked;
