/** The jigsaw's commands, and which events come of them. It begins at {@code JigsawGame}. */
@NullMarked
package dev.gridlog.jigsaw.rules;

import org.jspecify.annotations.NullMarked;
