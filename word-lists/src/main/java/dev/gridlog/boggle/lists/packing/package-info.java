/** Makes the packed lists from published dictionaries. It runs in the build, and is in no jar. */
@NullMarked
package dev.gridlog.boggle.lists.packing;

import org.jspecify.annotations.NullMarked;
