/** What is done with a log as a whole: replay, save, import, fork, verify and erase. */
@NullMarked
package dev.gridlog.archive;

import org.jspecify.annotations.NullMarked;
