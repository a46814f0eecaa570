/** Word lists, how common each word is, and what it means. */
@NullMarked
package dev.gridlog.boggle.words;

import org.jspecify.annotations.NullMarked;
