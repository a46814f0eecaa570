/** The free table's geometry: where pieces lie, what snaps, and how loose ones are laid out. */
@NullMarked
package dev.gridlog.jigsaw.table;

import org.jspecify.annotations.NullMarked;
