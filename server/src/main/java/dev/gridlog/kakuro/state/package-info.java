/** Kakuro's events, the states that they add up to, and what players see of those. */
@NullMarked
package dev.gridlog.kakuro.state;

import org.jspecify.annotations.NullMarked;
