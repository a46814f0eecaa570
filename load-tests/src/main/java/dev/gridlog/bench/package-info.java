/** Benchmarks of the solvers and the generator, each beside its peer where it has one. */
@NullMarked
package dev.gridlog.bench;

import org.jspecify.annotations.NullMarked;
