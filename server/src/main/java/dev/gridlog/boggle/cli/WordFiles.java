package dev.gridlog.boggle.cli;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static java.util.Objects.requireNonNullElse;

import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.solver.Lexicon;
import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.boggle.words.WordList;
import dev.gridlog.game.cli.Input;
import dev.gridlog.protocol.Refusal;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The word lists that a command was given. A list is measured before its trie is made, because
 * running out of heap may end the process, or fail any other thread.
 */
public final class WordFiles {
  public static final String HELP =
      "A word list for Boggle, with a word to a line: FILE, or LANGUAGE=FILE such as es=lista.txt."
          + " Default: the built-in ones";

  /** Splits a variable that names several. A file's own name may have a comma. */
  public static final String BETWEEN = ",(?=[a-z]{2}=)";

  private static final Pattern WITH_LANGUAGE = Pattern.compile("(?s)([a-z]{2})=(.+)");

  /** An English list has a few, such as café. */
  private static final double SHARE_WITH_ACCENTS = 0.02;

  private static final int MIB = 1024 * 1024;
  private static final long HEAP_BYTES = Runtime.getRuntime().maxMemory();
  private static final long MAX_LEXICON_BYTES = HEAP_BYTES / 3;

  /** Decoding holds several copies of a file at once. */
  private static final int MAX_FILE_BYTES = (int) Math.min(HEAP_BYTES / 8, 512 * MIB);

  private final Map<Language, List<String>> given = new EnumMap<>(Language.class);

  /**
   * Reads the files, and throws a {@link Refusal} that names one that is of no use.
   *
   * @param usual the language of a file that is given without one
   */
  public WordFiles(@Nullable List<String> arguments, Language usual) {
    requireNonNullElse(arguments, List.<String>of()).forEach(it -> add(it, usual));
  }

  private void add(String file, Language usual) {
    try {
      Matcher parts = WITH_LANGUAGE.matcher(file);
      boolean namesOne = parts.matches() && !Input.isFile(file);
      Language language = namesOne ? languageOf(parts.group(1)) : usual;
      if (given.put(language, read(namesOne ? parts.group(2) : file, language)) != null) {
        throw new Refusal(BAD_REQUEST, "there is a list for " + language.code() + " already");
      }
    } catch (Refusal e) {
      String advice =
          e.code() != TOO_LARGE
              ? ""
              : ", which is too much for a heap of %d MiB; use a shorter list, or raise Java's -Xmx"
                  .formatted(HEAP_BYTES / MIB);
      throw new Refusal(e.code(), "--words " + file + ": " + e.getMessage() + advice);
    }
  }

  private static Language languageOf(String code) {
    List<String> codes = Stream.of(Language.values()).map(Language::code).toList();
    if (!codes.contains(code)) {
      throw new Refusal(BAD_REQUEST, "the language must be one of: " + String.join(", ", codes));
    }
    return Language.valueOf(code.toUpperCase(Locale.ROOT));
  }

  private static List<String> read(String file, Language language) {
    int tooMany = (int) Math.min(MAX_LEXICON_BYTES / Lexicon.WORD_BYTES + 1, Integer.MAX_VALUE);
    String text = Input.read(file, MAX_FILE_BYTES);
    WordList list = WordList.parse(text, language, tooMany);
    if (Lexicon.heapBytes(list.words()) > MAX_LEXICON_BYTES) {
      throw new Refusal(TOO_LARGE, "its words need over " + MAX_LEXICON_BYTES / MIB + " MiB");
    }
    if (list.skipped() > 0 || list.layout() != null) {
      LoggerFactory.getLogger(WordFiles.class)
          .warn(
              "{}: read {} words{}, and skipped {} lines that are not words",
              file,
              list.words().size(),
              list.layout() == null ? "" : ", " + list.layout(),
              list.skipped());
    }
    long accents = text.chars().filter(it -> it > 'z' && Character.isLetter(it)).count();
    if (language == Language.EN
        && accents > Math.max(10, SHARE_WITH_ACCENTS * list.words().size())) {
      LoggerFactory.getLogger(WordFiles.class)
          .warn(
              "{}: read as English, without its accents; for another language, put es= or the like before it",
              file);
    }
    return list.words();
  }

  /** Null where the built-in list stands. */
  @Nullable List<String> givenFor(Language language) {
    return given.get(language);
  }

  /** It takes up to a second. */
  public Vocabulary load(Language language) {
    return new Vocabulary(language, givenFor(language));
  }
}
