package dev.gridlog.boggle.words;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import dev.gridlog.boggle.lists.Language;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The words of a file, in its order, in a language's letters.
 *
 * @param skipped the lines that are not blank and hold no such word
 * @param layout how they were read, unless each line is a word and no more
 */
public record WordList(List<String> words, int skipped, @Nullable String layout) {
  private static final int SAMPLE_CHARACTERS = 32 * 1024;
  private static final Pattern NO_ENTRY = Pattern.compile("[\\h,;\"]*+|(#|//|;;).*|sep=.");

  /** Reads the list, or throws a {@link Refusal} if it has no word. */
  public static WordList parse(String text) {
    return parse(text, Language.EN, Integer.MAX_VALUE);
  }

  /** The same, but it stops when it has so many words. */
  public static WordList parse(String text, Language language, int mostWords) {
    List<String> sample =
        entries(text.substring(0, Math.min(text.length(), SAMPLE_CHARACTERS))).toList();
    WordColumn column = WordColumn.of(sample);
    int[] skipped = {0};
    List<String> words =
        entries(text)
            .skip(column.headerLines(sample))
            .flatMap(line -> column.fields(line, language))
            .peek(field -> skipped[0] += language.isWord(field) ? 0 : 1)
            .filter(language::isWord)
            .limit(mostWords)
            .toList();
    if (words.isEmpty()) {
      throw new Refusal(
          BAD_REQUEST,
          "the word list has no words; it needs one to a line, in the letters a to z"
              + language.ownLetters().stream().map(it -> ", " + it).collect(Collectors.joining()));
    }
    return new WordList(words, skipped[0], column.isWholeLine() ? null : column.describe());
  }

  /** The lines that are not blank or comments. */
  private static Stream<String> entries(String text) {
    return text.lines().map(String::strip).filter(line -> !NO_ENTRY.matcher(line).matches());
  }

  /** As tiles spell it, without the spaces, quotes and separators around it. */
  public static String plain(String typed, Language language) {
    String word = language.fold(typed);
    return language.isWord(word) ? word : word.replaceAll("[\",;]", " ").trim();
  }
}
