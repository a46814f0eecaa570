package dev.gridlog.bench;

import dev.gridlog.kakuro.format.PuzzleReader;
import dev.gridlog.kakuro.puzzle.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Published puzzles, from a file with a line of JSON for each: {@code {"puzzle": "..."}}. */
final class Corpus {
  private Corpus() {}

  static List<Puzzle> read() throws IOException {
    Path file = Path.of(System.getProperty("corpus", "../shared/kakuro/corpus.jsonl"));
    return Files.readAllLines(file).stream().map(PuzzleReader::read).toList();
  }
}
