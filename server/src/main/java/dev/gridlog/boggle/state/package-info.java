/** Boggle's events, the rounds and scores that they add up to, and who sees which words. */
@NullMarked
package dev.gridlog.boggle.state;

import org.jspecify.annotations.NullMarked;
