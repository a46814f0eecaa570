/** Save files: a header line, then a line for each event. */
@NullMarked
package dev.gridlog.archive.save;

import org.jspecify.annotations.NullMarked;
