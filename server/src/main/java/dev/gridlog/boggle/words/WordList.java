package dev.gridlog.boggle.words;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import dev.gridlog.protocol.Refusal;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The words of a file with one to a line, in its order, in the letters a to z.
 *
 * @param skipped the lines that are not blank and not such a word
 */
public record WordList(List<String> words, int skipped) {
  private static final Pattern ACCENTS = Pattern.compile("[\\p{M}\\p{Cf}]");
  private static final Map<String, String> LIGATURES =
      Map.of("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o");

  /** Reads the list, or throws a {@link Refusal} if it has no word. */
  public static WordList parse(String text) {
    requireAWord(text);
    List<String> lines = spellings(text).toList();
    List<String> words = lines.stream().filter(WordList::isWord).toList();
    return new WordList(words, lines.size() - words.size());
  }

  /** A quick look, which stops at the first word. */
  public static void requireAWord(String text) {
    if (spellings(text).noneMatch(WordList::isWord)) {
      throw new Refusal(
          BAD_REQUEST, "the word list has no words; it needs one to a line, in the letters a to z");
    }
  }

  private static Stream<String> spellings(String text) {
    return text.lines().map(WordList::plain).filter(line -> !line.isEmpty());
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
