package dev.gridlog.boggle.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import morfologik.stemming.Dictionary;
import morfologik.stemming.DictionaryLookup;
import morfologik.stemming.WordData;

/** The built-in words, from LanguageTool's English dictionaries. */
public final class English {
  private static final String FOLDER = "/org/languagetool/resource/en/";
  private static final Set<String> NAMES_AND_FOREIGN = Set.of("NNP", "NNPS", "FW");

  /** The spelling dictionary ends each entry with a frequency class, from A for the rarest. */
  private static final char EVERYDAY_CLASS = 'G';

  private English() {}

  /** Every word but proper nouns, abbreviations and Roman numerals. This takes a second or two. */
  public static List<String> words() {
    Set<String> abbreviations = Set.copyOf(Bundled.lines("abbreviations.txt"));
    Predicate<String> sayable = Pattern.compile("[aeiouy]").asPredicate();
    Predicate<String> numeral = Pattern.compile("(?!xi$)[ivx]{2,}").asMatchPredicate();
    Set<String> words = new LinkedHashSet<>();
    for (WordData entry : new DictionaryLookup(dictionary("english"))) {
      String word = entry.getWord().toString();
      if (WordList.isWord(word) && !NAMES_AND_FOREIGN.contains(entry.getTag().toString())) {
        words.add(word);
      }
    }
    return words.stream()
        .filter(sayable.and(numeral.negate()))
        .filter(word -> !abbreviations.contains(word))
        .toList();
  }

  static List<String> everydayWords() {
    List<String> words = new ArrayList<>();
    for (ByteBuffer bytes : dictionary("hunspell/en_US").fsa) {
      String entry = UTF_8.decode(bytes.duplicate()).toString();
      String word = entry.substring(0, entry.length() - 2);
      if (entry.charAt(entry.length() - 1) >= EVERYDAY_CLASS && WordList.isWord(word)) {
        words.add(word);
      }
    }
    return words;
  }

  static Dictionary dictionary(String name) {
    try (InputStream automaton = Bundled.open(FOLDER + name + ".dict");
        InputStream settings = Bundled.open(FOLDER + name + ".info")) {
      return Dictionary.read(automaton, settings);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
