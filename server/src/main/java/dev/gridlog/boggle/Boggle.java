package dev.gridlog.boggle;

import dev.gridlog.boggle.format.GridReader;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.solver.Lexicon;
import dev.gridlog.boggle.solver.Solver;
import dev.gridlog.boggle.state.Dice;
import dev.gridlog.boggle.words.WordList;
import dev.gridlog.game.text.TextFile;
import dev.gridlog.protocol.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/**
 * Finds the words of three letters or more on Boggle grids. Thread-safe; calls take turns, so give
 * each busy thread its own.
 *
 * <p>A grid is a square of letters ({@code "mmgeuskde"}), rows split by slashes ({@code
 * "pers/late/sind"}), or tiles split by spaces ({@code "qu i t/e s a/r n d"}). Any other is an
 * {@link IllegalArgumentException}.
 */
public final class Boggle {
  private static final int MIN_LENGTH = 3;

  private final Solver solver;

  /**
   * Reads a list with a word to a line, which may have more columns. Other lines are passed over.
   *
   * @throws IOException if the file cannot be read, or has no words
   */
  public Boggle(Path wordFile) throws IOException {
    try {
      List<String> words = WordList.parse(TextFile.decode(Files.readAllBytes(wordFile))).words();
      solver =
          new Solver(
              Lexicon.of(words.stream().filter(word -> word.length() >= MIN_LENGTH).toList()));
    } catch (Refusal e) {
      throw new IOException(wordFile + ": " + e.getMessage(), e);
    }
  }

  /** The number of distinct words on the grid. */
  public synchronized int solve(String grid) {
    return solver.count(parse(grid));
  }

  /** The words on the grid, in alphabetical order. */
  public synchronized List<String> words(String grid) {
    return solver.words(parse(grid), MIN_LENGTH);
  }

  /** A grid of {@code n} by {@code n} letters, drawn about as often as English uses them. */
  public static String randomGrid(int n) {
    if (n < 1) {
      throw new IllegalArgumentException("a grid's side is 1 or more, not " + n);
    }
    return Dice.letters(n, new Random());
  }

  private static Grid parse(String grid) {
    try {
      return GridReader.readBare(grid);
    } catch (Refusal e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }
}
