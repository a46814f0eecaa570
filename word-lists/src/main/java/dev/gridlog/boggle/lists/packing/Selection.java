package dev.gridlog.boggle.lists.packing;

import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.lists.Word;
import dev.gridlog.boggle.lists.WordRules;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The words of one language, as they are chosen. Of those that tiles spell alike, one stays. */
final class Selection {
  /** The frequency class from which a word is an everyday one. */
  static final char EVERYDAY = 'G';

  private static final Pattern VOWEL = Pattern.compile("[aeiouyäöü]");
  private static final Pattern NUMERAL = Pattern.compile("(?!(vi|xi)$)[ivx]{2,}");

  private record Choice(Word word, char frequency) {}

  private static final Comparator<Choice> BEST_FIRST =
      Comparator.<Choice, Boolean>comparing(it -> it.frequency < EVERYDAY)
          .thenComparing(it -> -it.frequency)
          .thenComparing(it -> !it.word.isRude())
          .thenComparing(it -> !it.word.spelling().equals(it.word.letters()))
          .thenComparing(it -> it.word.spelling());

  private final Language language;
  private final WordRules rude;
  private final WordRules junk;
  private final Set<String> published;
  private final Map<String, Boolean> rudeLemmas = new HashMap<>();
  private final Map<String, Choice> chosen = new TreeMap<>();

  /** {@code published} is a list of rude words that has innocent ones too. */
  Selection(Language language, Set<String> published) {
    this.language = language;
    this.published = published;
    this.rude = WordRules.rude(language);
    this.junk = WordRules.of("packing/" + language.code() + "-junk.txt");
  }

  /** From a dictionary, which also has abbreviations, symbols and Roman numerals. */
  void addIfAWord(String spelling, List<String> lemmas, char frequency) {
    String letters = language.fold(spelling);
    if (VOWEL.matcher(letters).find()
        && !NUMERAL.matcher(letters).matches()
        && spelling.chars().skip(1).noneMatch(Character::isUpperCase)
        && !junk.names(letters)) {
      add(spelling, lemmas, frequency);
    }
  }

  void add(String spelling, List<String> lemmas, char frequency) {
    String letters = language.fold(spelling);
    if (language.isWord(letters) && letters.length() > 1) {
      Word word = new Word(letters, spelling, frequency >= EVERYDAY, isRude(spelling, lemmas));
      chosen.merge(
          letters, new Choice(word, frequency), (a, b) -> BEST_FIRST.compare(a, b) <= 0 ? a : b);
    }
  }

  private boolean isRude(String spelling, List<String> lemmas) {
    String form = spelling.toLowerCase(Locale.ROOT);
    return !rude.isException(form)
        && (isNamed(form)
            || (form.endsWith("s") && isNamed(form.substring(0, form.length() - 1)))
            || lemmas.stream().anyMatch(this::isRudeLemma));
  }

  private boolean isNamed(String word) {
    return !rude.isException(word) && (rude.names(word) || published.contains(word));
  }

  private boolean isRudeLemma(String lemma) {
    return rudeLemmas.computeIfAbsent(
        lemma.toLowerCase(Locale.ROOT), it -> isNamed(it) || rude.hasWithPlural(it));
  }

  /** In the order of their letters. */
  Collection<Word> words() {
    return chosen.values().stream().map(Choice::word).toList();
  }
}
