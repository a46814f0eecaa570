/** The stored form of events, and the hashes that are stored with them. */
@NullMarked
package dev.gridlog.codec;

import org.jspecify.annotations.NullMarked;
