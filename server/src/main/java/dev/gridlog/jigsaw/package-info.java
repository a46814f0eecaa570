/**
 * The jigsaw game. {@link dev.gridlog.jigsaw.JigsawPuzzle} and {@link
 * dev.gridlog.jigsaw.PuzzlePiece} are the Java API of its solver.
 */
@NullMarked
package dev.gridlog.jigsaw;

import org.jspecify.annotations.NullMarked;
