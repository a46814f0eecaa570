package dev.gridlog.boggle.words;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import dev.gridlog.protocol.Refusal;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The words of a file, in its order, in the letters a to z.
 *
 * @param skipped the lines that are not blank and hold no such word
 * @param layout how they were read, unless each line is a word and no more
 */
public record WordList(List<String> words, int skipped, @Nullable String layout) {
  private static final int SAMPLE_CHARACTERS = 32 * 1024;
  private static final Pattern NO_ENTRY = Pattern.compile("[\\h,;\"]*+|(#|//|;;).*|sep=.");
  private static final Pattern ACCENTS = Pattern.compile("[\\p{M}\\p{Cf}]");
  private static final Map<String, String> LIGATURES =
      Map.of("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o");

  /** Reads the list, or throws a {@link Refusal} if it has no word. */
  public static WordList parse(String text) {
    return parse(text, Integer.MAX_VALUE);
  }

  /** The same, but it stops when it has so many words. */
  public static WordList parse(String text, int mostWords) {
    List<String> sample =
        entries(text.substring(0, Math.min(text.length(), SAMPLE_CHARACTERS))).toList();
    WordColumn column = WordColumn.of(sample);
    int[] skipped = {0};
    List<String> words =
        entries(text)
            .skip(column.headerLines(sample))
            .flatMap(column::fields)
            .peek(field -> skipped[0] += isWord(field) ? 0 : 1)
            .filter(WordList::isWord)
            .limit(mostWords)
            .toList();
    if (words.isEmpty()) {
      throw new Refusal(
          BAD_REQUEST, "the word list has no words; it needs one to a line, in the letters a to z");
    }
    return new WordList(words, skipped[0], column.isWholeLine() ? null : column.describe());
  }

  /** The lines that are not blank or comments. */
  private static Stream<String> entries(String text) {
    return text.lines().map(String::strip).filter(line -> !NO_ENTRY.matcher(line).matches());
  }

  /** In lower case, without accents, or the spaces, quotes and separators around it. */
  public static String plain(String typed) {
    String word = typed.toLowerCase(Locale.ROOT);
    if (isWord(word)) {
      return word;
    }
    word = ACCENTS.matcher(Normalizer.normalize(word, Normalizer.Form.NFKD)).replaceAll("");
    for (Map.Entry<String, String> ligature : LIGATURES.entrySet()) {
      word = word.replace(ligature.getKey(), ligature.getValue());
    }
    return word.replaceAll("[\",;]", " ").trim();
  }

  static boolean isWord(String text) {
    return !text.isEmpty() && text.chars().allMatch(letter -> letter >= 'a' && letter <= 'z');
  }
}
