/** Boggle as a plug-in. {@link dev.gridlog.boggle.Boggle} is the Java API of its solver. */
@NullMarked
package dev.gridlog.boggle;

import org.jspecify.annotations.NullMarked;
