/** The exact solver, and the compact form of a puzzle that all solving and generating works on. */
@NullMarked
package dev.gridlog.kakuro.solver;

import org.jspecify.annotations.NullMarked;
