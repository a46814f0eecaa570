/** Solves as a person does, by the easiest deduction each time, and grades a puzzle by that. */
@NullMarked
package dev.gridlog.kakuro.deduction;

import org.jspecify.annotations.NullMarked;
