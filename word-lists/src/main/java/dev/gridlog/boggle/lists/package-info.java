/** Boggle's languages, and their words as the build has packed them. */
@NullMarked
package dev.gridlog.boggle.lists;

import org.jspecify.annotations.NullMarked;
