/** The jigsaw's events, the boards that they add up to, and what players see of those. */
@NullMarked
package dev.gridlog.jigsaw.state;

import org.jspecify.annotations.NullMarked;
