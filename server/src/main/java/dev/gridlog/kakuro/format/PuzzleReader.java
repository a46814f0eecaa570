package dev.gridlog.kakuro.format;

import dev.gridlog.kakuro.puzzle.Flaw;
import dev.gridlog.kakuro.puzzle.Proofreader;
import dev.gridlog.kakuro.puzzle.Puzzle;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a puzzle in grid notation as people paste and save it. */
public final class PuzzleReader {
  private static final Pattern LINE_END = Pattern.compile("\\R");

  /** Byte order marks, zero-width spaces, and the end-of-file mark of DOS. */
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\x1A]");

  /** Tabs and no-break spaces too, which come with text from web pages and spreadsheets. */
  private static final Pattern GAP = Pattern.compile("\\h+");

  private PuzzleReader() {}

  /** Returns a puzzle that is fit to play, or throws a refusal that says where and why not. */
  public static Puzzle read(String text) {
    List<List<String>> rows =
        LINE_END
            .splitAsStream(INVISIBLE.matcher(text).replaceAll(""))
            .map(line -> GAP.splitAsStream(line).filter(token -> !token.isEmpty()).toList())
            .filter(tokens -> !tokens.isEmpty())
            .toList();
    if (rows.isEmpty()) {
      throw Flaw.ofWhole("the puzzle is empty");
    }
    return Proofreader.check(GridNotation.fromTokens(rows));
  }
}
