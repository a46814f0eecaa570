package dev.gridlog.boggle.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.boggle.lists.Language;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import morfologik.stemming.Dictionary;
import morfologik.stemming.DictionaryLookup;

/**
 * The commonest meanings of each word in WordNet, for each part of speech. Immutable. It reads the
 * data files itself, since WordNet's library keeps over 100 MB in memory.
 */
public final class Glossary {
  private static final String FOLDER = "/net/sf/extjwnl/data/wordnet/wn31/";
  private static final String FORMS = "/org/languagetool/resource/en/english";
  private static final int SENSES = 2;
  private static final Map<String, String> PARTS =
      new TreeMap<>(Map.of("noun", "noun", "verb", "verb", "adj", "adjective", "adv", "adverb"));

  /** One meaning, of the word itself or of the word that it is a form of. */
  public record Definition(String word, String partOfSpeech, String text) {}

  private final Map<String, List<Definition>> definitions = new HashMap<>();
  private final Dictionary forms = readForms();

  /** The glossary. The first call reads it, which takes a second or two. */
  public static Glossary get() {
    return Holder.GLOSSARY;
  }

  private static final class Holder {
    static final Glossary GLOSSARY = new Glossary();
  }

  private static Dictionary readForms() {
    try (InputStream automaton = open(FORMS + ".dict");
        InputStream settings = open(FORMS + ".info")) {
      return Dictionary.read(automaton, settings);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Glossary() {
    PARTS.forEach(this::read);
  }

  /**
   * An index line is a word, then figures, ending with its senses, commonest first. A data line is
   * a sense's number, then its words, and after a bar its gloss and examples.
   */
  private void read(String file, String partOfSpeech) {
    Map<String, String> senses = new HashMap<>();
    lines(FOLDER + "data." + file)
        .forEach(line -> senses.put(line.substring(0, line.indexOf(' ')), line));
    for (String line : lines(FOLDER + "index." + file)) {
      List<String> fields = List.of(line.strip().split(" ", -1));
      String word = fields.get(0);
      if (Language.EN.isWord(word)) {
        fields.subList(fields.size() - Integer.parseInt(fields.get(2)), fields.size()).stream()
            .map(number -> senses.getOrDefault(number, ""))
            .filter(sense -> hasInLowerCase(sense, word))
            .limit(SENSES)
            .map(sense -> new Definition(word, partOfSpeech, gloss(sense)))
            .forEach(it -> definitions.computeIfAbsent(word, none -> new ArrayList<>(1)).add(it));
      }
    }
  }

  /** The index is all in lower case, so it mixes names and abbreviations in with words. */
  private static boolean hasInLowerCase(String sense, String word) {
    String words = sense.substring(0, Math.max(0, sense.indexOf('|')));
    return words.contains(" " + word + " ") || words.contains(" " + word + "(");
  }

  private static String gloss(String sense) {
    int examples = sense.indexOf("; \"");
    return sense
        .substring(sense.indexOf('|') + 1, examples < 0 ? sense.length() : examples)
        .strip();
  }

  /** None if WordNet knows neither the word nor its stem. */
  public List<Definition> define(String word) {
    Set<Definition> found = new LinkedHashSet<>(definitions.getOrDefault(word, List.of()));
    for (var form : new DictionaryLookup(forms).lookup(word)) {
      // The tags NN, VB, JJ and RB begin with the letter that tells the part of speech.
      String part =
          Map.of('N', "noun", 'V', "verb", 'J', "adjective", 'R', "adverb")
              .get(form.getTag().charAt(0));
      definitions.getOrDefault(form.getStem().toString(), List.of()).stream()
          .filter(it -> it.partOfSpeech().equals(part))
          .forEach(found::add);
    }
    return List.copyOf(found);
  }

  private static InputStream open(String name) {
    return Objects.requireNonNull(Glossary.class.getResourceAsStream(name), name);
  }

  /** Without blank lines and comments. */
  private static List<String> lines(String name) {
    try (BufferedReader reader = new BufferedReader(new InputStreamReader(open(name), UTF_8))) {
      return reader
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#") && !line.startsWith(" "))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
