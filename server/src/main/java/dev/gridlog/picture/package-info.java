/** Uploaded pictures: decoding them within limits, and keeping them for games. */
@NullMarked
package dev.gridlog.picture;

import org.jspecify.annotations.NullMarked;
