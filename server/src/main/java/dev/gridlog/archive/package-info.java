/** What is done with a log as a whole: replay, export, import, fork, review and ghosts. */
@NullMarked
package dev.gridlog.archive;

import org.jspecify.annotations.NullMarked;
