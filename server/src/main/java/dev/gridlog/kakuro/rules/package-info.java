/** Kakuro's commands, events and states, and what players see of them. */
@NullMarked
package dev.gridlog.kakuro.rules;

import org.jspecify.annotations.NullMarked;
