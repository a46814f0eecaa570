package dev.gridlog.jigsaw;

import static dev.gridlog.jigsaw.PuzzlePiece.BOTTOM;
import static dev.gridlog.jigsaw.PuzzlePiece.LEFT;
import static dev.gridlog.jigsaw.PuzzlePiece.RIGHT;
import static dev.gridlog.jigsaw.PuzzlePiece.TOP;

import java.util.Collections;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws turned pieces as boxes, with each edge's number on its side. */
public final class Drawing {
  private static final int LEAST_WIDTH = 3;

  private Drawing() {}

  public static Stream<String> lines(PuzzlePiece[][] grid) {
    int widest =
        Stream.of(grid)
            .flatMap(Stream::of)
            .mapToInt(piece -> Collections.max(piece.sides()))
            .max()
            .orElse(0);
    int width = Math.max(LEAST_WIDTH, Integer.toString(widest).length());
    String gap = " ".repeat(width);
    String bar = "+" + ("-".repeat(3 * width) + "+").repeat(grid[0].length);
    BiFunction<PuzzlePiece, Integer, String> edge =
        (piece, facing) -> {
          String digits = Integer.toString(piece.edge(facing, 0));
          return "0".repeat(width - digits.length()) + digits;
        };
    return Stream.concat(
        Stream.of(bar),
        Stream.of(grid)
            .flatMap(
                row ->
                    Stream.of(
                        line(row, piece -> gap + edge.apply(piece, TOP) + gap),
                        line(
                            row, piece -> edge.apply(piece, LEFT) + gap + edge.apply(piece, RIGHT)),
                        line(row, piece -> gap + edge.apply(piece, BOTTOM) + gap),
                        bar)));
  }

  private static String line(PuzzlePiece[] row, Function<PuzzlePiece, String> inside) {
    return Stream.of(row).map(inside).collect(Collectors.joining("|", "|", "|"));
  }
}
