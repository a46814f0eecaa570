package dev.gridlog.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.kakuro.puzzle.Puzzle;
import dev.gridlog.kakuro.teacher.Lesson;
import dev.gridlog.protocol.Wire;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Puzzles to test with. */
public final class Puzzles {
  /** Solved by 1 2 over 3 1. */
  public static final String TINY =
      """
      # 4\\ 3\\
      \\3 . .
      \\4 . .""";

  private static final Path SHARED = Path.of("../../shared/kakuro");

  private Puzzles() {}

  /** Fails if a lesson rules out a digit of the solution. */
  public static void assertAllows(Puzzle puzzle, Lesson lesson, int[] solution) {
    Stream.concat(
            Stream.of(lesson.candidates()), lesson.earlier().stream().map(Lesson.Note::candidates))
        .flatMap(known -> known.entrySet().stream())
        .forEach(
            cell ->
                assertThat(cell.getValue().ascending())
                    .as(lesson::toString)
                    .contains(solution[puzzle.whiteIndexOf(Cell.parse(cell.getKey()))]));
  }

  /** A file of published puzzles. They are not part of the project, so without it a test skips. */
  public static Path published(String name) {
    Path path = SHARED.resolve(name);
    if (!Files.exists(path)) {
      System.err.println("Skipped: this test reads published data from " + path.normalize());
    }
    assumeTrue(Files.exists(path));
    return path;
  }

  /** Each has an {@code id}, a {@code puzzle} in grid notation, and a {@code solution}. */
  public static List<JsonNode> corpus() {
    try {
      return Files.readAllLines(published("corpus.jsonl")).stream()
          .<JsonNode>map(line -> Wire.decodeObject(line.getBytes(UTF_8)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
