/**
 * What is asked across games, read from summaries that are written with the events and can be
 * rebuilt from them.
 */
@NullMarked
package dev.gridlog.projection;

import org.jspecify.annotations.NullMarked;
