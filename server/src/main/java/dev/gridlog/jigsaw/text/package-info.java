/** A jigsaw in words: for terminals, captions and hints. */
@NullMarked
package dev.gridlog.jigsaw.text;

import org.jspecify.annotations.NullMarked;
