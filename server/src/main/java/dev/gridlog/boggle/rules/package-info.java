/** Boggle's commands, events and state: timed rounds with hidden words. */
@NullMarked
package dev.gridlog.boggle.rules;

import org.jspecify.annotations.NullMarked;
