/** A jigsaw for terminals and captions. */
@NullMarked
package dev.gridlog.jigsaw.text;

import org.jspecify.annotations.NullMarked;
