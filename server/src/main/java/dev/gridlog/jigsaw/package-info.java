/**
 * The jigsaw's solver, of which {@link dev.gridlog.jigsaw.JigsawPuzzle} and {@link
 * dev.gridlog.jigsaw.PuzzlePiece} are the Java API.
 */
@NullMarked
package dev.gridlog.jigsaw;

import org.jspecify.annotations.NullMarked;
