/** The jigsaw as a plug-in. Its rules are in {@code SlotRules} and {@code TableRules}. */
@NullMarked
package dev.gridlog.jigsaw.play;

import org.jspecify.annotations.NullMarked;
