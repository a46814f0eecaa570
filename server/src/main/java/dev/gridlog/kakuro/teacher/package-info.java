/** Solves as a person does, by the easiest deduction each time, and says each one in words. */
@NullMarked
package dev.gridlog.kakuro.teacher;

import org.jspecify.annotations.NullMarked;
