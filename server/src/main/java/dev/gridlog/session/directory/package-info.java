/** Finds sessions by their ids, and starts new ones, the Daily's among them. */
@NullMarked
package dev.gridlog.session.directory;

import org.jspecify.annotations.NullMarked;
