/** One file, for one process. */
@NullMarked
package dev.gridlog.store.sqlite;

import org.jspecify.annotations.NullMarked;
