/** Save files: writing them, and reading them with no trust. */
@NullMarked
package dev.gridlog.archive.save;

import org.jspecify.annotations.NullMarked;
