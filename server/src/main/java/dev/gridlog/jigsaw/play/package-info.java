/** The jigsaw's state and rules, which are in {@code SlotRules} and {@code TableRules}. */
@NullMarked
package dev.gridlog.jigsaw.play;

import org.jspecify.annotations.NullMarked;
