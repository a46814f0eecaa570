package dev.gridlog.boggle.cli;

import dev.gridlog.boggle.words.English;
import dev.gridlog.boggle.words.WordList;
import dev.gridlog.game.cli.Input;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The word list that a command was given, or the built-in one. */
public final class WordFile {
  public static final String HELP =
      "A word list for Boggle, with a word to a line. Default: the built-in one";

  private static final int MAX_BYTES = 512 * 1024 * 1024;

  private final @Nullable String file;
  private final String text;

  /** Reads the file, and throws a {@link Refusal} that names it if it is of no use. */
  public WordFile(@Nullable String file) {
    this.file = file;
    try {
      text = file == null ? "" : Input.read(file, MAX_BYTES);
      if (file != null) {
        WordList.requireAWord(text);
      }
    } catch (Refusal e) {
      throw new Refusal(e.code(), "--words " + file + ": " + e.getMessage());
    }
  }

  /** The slow part. */
  public List<String> load() {
    if (file == null) {
      return English.words();
    }
    WordList list = WordList.parse(text);
    if (list.skipped() > 0) {
      LoggerFactory.getLogger(WordFile.class)
          .warn(
              "{}: read {} words, and skipped {} lines that are not words",
              file,
              list.words().size(),
              list.skipped());
    }
    return list.words();
  }
}
