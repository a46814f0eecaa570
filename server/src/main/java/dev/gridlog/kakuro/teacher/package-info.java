/** Finds the next digit that a person could place, and says why in words. */
@NullMarked
package dev.gridlog.kakuro.teacher;

import org.jspecify.annotations.NullMarked;
