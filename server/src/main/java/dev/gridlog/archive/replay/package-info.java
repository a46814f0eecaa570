/** A log as frames: one state, then diffs with captions. */
@NullMarked
package dev.gridlog.archive.replay;

import org.jspecify.annotations.NullMarked;
