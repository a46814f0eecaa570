package dev.gridlog.boggle.cli;

import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;

import dev.gridlog.boggle.solver.Lexicon;
import dev.gridlog.boggle.words.English;
import dev.gridlog.boggle.words.WordList;
import dev.gridlog.game.cli.Input;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The word list that a command was given, or the built-in one. A list is measured before its trie
 * is made, because running out of heap may end the process, or fail any other thread.
 */
public final class WordFile {
  public static final String HELP =
      "A word list for Boggle, with a word to a line. Default: the built-in one";

  private static final int MIB = 1024 * 1024;
  private static final long HEAP_BYTES = Runtime.getRuntime().maxMemory();
  private static final long MAX_LEXICON_BYTES = HEAP_BYTES / 3;

  /** Decoding holds several copies of a file at once. */
  private static final int MAX_FILE_BYTES = (int) Math.min(HEAP_BYTES / 8, 512 * MIB);

  private final @Nullable List<String> given;

  /** Reads the file, and throws a {@link Refusal} that names it if it is of no use. */
  public WordFile(@Nullable String file) {
    try {
      given = file == null ? null : read(file);
    } catch (Refusal e) {
      String advice =
          e.code() != TOO_LARGE
              ? ""
              : ", which is too much for a heap of %d MiB; use a shorter list, or raise Java's -Xmx"
                  .formatted(HEAP_BYTES / MIB);
      throw new Refusal(e.code(), "--words " + file + ": " + e.getMessage() + advice);
    }
  }

  private static List<String> read(String file) {
    int tooMany = (int) Math.min(MAX_LEXICON_BYTES / Lexicon.WORD_BYTES + 1, Integer.MAX_VALUE);
    WordList list = WordList.parse(Input.read(file, MAX_FILE_BYTES), tooMany);
    if (Lexicon.heapBytes(list.words()) > MAX_LEXICON_BYTES) {
      throw new Refusal(TOO_LARGE, "its words need over " + MAX_LEXICON_BYTES / MIB + " MiB");
    }
    if (list.skipped() > 0 || list.layout() != null) {
      LoggerFactory.getLogger(WordFile.class)
          .warn(
              "{}: read {} words{}, and skipped {} lines that are not words",
              file,
              list.words().size(),
              list.layout() == null ? "" : ", " + list.layout(),
              list.skipped());
    }
    return list.words();
  }

  /** Slow for the built-in list. */
  public List<String> load() {
    return given == null ? English.words() : given;
  }
}
