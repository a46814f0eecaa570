/** Word lists, and of each word: how common it is, what it scores and what it means. */
@NullMarked
package dev.gridlog.boggle.words;

import org.jspecify.annotations.NullMarked;
