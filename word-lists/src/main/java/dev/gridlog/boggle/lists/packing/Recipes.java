package dev.gridlog.boggle.lists.packing;

import static dev.gridlog.boggle.lists.packing.Selection.EVERYDAY;

import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.lists.Word;
import dev.gridlog.boggle.lists.packing.Dictionaries.Reading;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Which of a dictionary's forms are words for a game, and how common each is. */
record Recipes(Dictionaries data, Language language, Selection selection) {
  private static final char RAREST = 'A';

  /** In place of a frequency class. */
  private static final int NO_WORD = 0;

  /** Most of what a board holds is this short, and so is most of a dictionary's junk. */
  private static final int SHORT = 5;

  private static final Predicate<String> GERMAN_SHORT_VERB =
      Pattern.compile("VER:(IMP|1:SIN:PRÄ|.:SIN:KJ1).*").asMatchPredicate();

  static Collection<Word> wordsOf(Language language, Dictionaries data) throws IOException {
    Set<String> rude = data.fromNpm("naughty-words", language.code() + ".json");
    Recipes recipes = new Recipes(data, language, new Selection(language, rude));
    switch (language) {
      case EN -> recipes.english();
      case FR -> recipes.withClassInTag("fr/french", "[ZTS].*", "an-array-of-french-words");
      case ES ->
          recipes.withClassInTag("es/es-ES", "NP.*|F.*|.*:PP.*", "an-array-of-spanish-words");
      case DE -> recipes.byCommonLemmas("de/german", "(EIG|ABK|ZUS).*", ".*(KJ[12]|KOM|SUP|PA1).*");
      case IT ->
          recipes.byCommonLemmas(
              "it/italian",
              "NPR|AB.*|SMI|SYM|PON|SENT",
              ".*(sub|past\\+[123]|sup|\\+[a-z]{2,}$).*");
      case PT -> recipes.portuguese();
      case NL -> recipes.dutch();
    }
    return recipes.selection.words();
  }

  /** Adds each form that has a reading whose tag is not dropped, with the class that those give. */
  private void select(String dictionary, String droppedTags, ToIntFunction<List<Reading>> frequency)
      throws IOException {
    Predicate<String> isDropped = Pattern.compile(droppedTags).asMatchPredicate();
    data.forEachForm(
        dictionary,
        all -> {
          List<Reading> readings =
              all.stream().filter(it -> !isDropped.test(it.tag()) && hasUsualCase(it)).toList();
          int found = readings.isEmpty() ? NO_WORD : frequency.applyAsInt(readings);
          if (found != NO_WORD) {
            selection.addIfAWord(
                formOf(readings), readings.stream().map(Reading::lemma).toList(), (char) found);
          }
        });
  }

  /** Only in German is a capital no sign of a name. */
  private boolean hasUsualCase(Reading it) {
    return !Character.isUpperCase(it.form().charAt(0))
        || (language == Language.DE && it.tag().startsWith("SUB"));
  }

  private static String formOf(List<Reading> readings) {
    return readings.get(0).form();
  }

  /** A game's list, and of the dictionary's words, the everyday ones. */
  private void english() throws IOException {
    Set<String> game = data.fromNpm("an-array-of-english-words", "index.json");
    Map<String, Character> classes = data.classes("en/hunspell/en_US");
    select(
        "en/english",
        "NNPS?|FW",
        readings -> {
          char frequency = classes.getOrDefault(formOf(readings), RAREST);
          boolean isWanted = game.contains(formOf(readings)) || frequency >= EVERYDAY;
          return isWanted && language.isWord(formOf(readings)) ? frequency : NO_WORD;
        });
    game.forEach(word -> selection.add(word, List.of(word), RAREST));
  }

  /** A short word must be in a game's list too. */
  private void withClassInTag(String dictionary, String droppedTags, String gameList)
      throws IOException {
    Set<String> game =
        data.fromNpm(gameList, "index.json").stream()
            .map(language::fold)
            .collect(Collectors.toSet());
    select(
        dictionary,
        droppedTags,
        readings ->
            formOf(readings).length() <= SHORT && !game.contains(language.fold(formOf(readings)))
                ? NO_WORD
                : readings.stream()
                    .mapToInt(it -> it.tag().charAt(it.tag().length() - 1))
                    .max()
                    .orElseThrow());
  }

  /** With no classes, a form is an everyday one if it is common, or a usual form of one that is. */
  private void byCommonLemmas(String dictionary, String droppedTags, String unusualTags)
      throws IOException {
    Set<String> common = data.commonWords(language.code());
    Predicate<String> isUnusual = Pattern.compile(unusualTags).asMatchPredicate();
    select(
        dictionary,
        droppedTags,
        readings -> {
          if (common.contains(formOf(readings).toLowerCase(Locale.ROOT))) {
            // Where a noun is spelt alike, as Haus is, that is what a player means.
            return readings.stream().allMatch(it -> GERMAN_SHORT_VERB.test(it.tag()))
                ? EVERYDAY
                : EVERYDAY + 1;
          }
          return readings.stream()
                  .anyMatch(
                      it ->
                          common.contains(it.lemma().toLowerCase(Locale.ROOT))
                              && !isUnusual.test(it.tag()))
              ? EVERYDAY
              : RAREST;
        });
  }

  private void portuguese() throws IOException {
    Map<String, Character> classes = data.classes("pt/spelling/pt-BR");
    data.classes("pt/spelling/pt-PT-90")
        .forEach((form, it) -> classes.merge(form, it, (a, b) -> a > b ? a : b));
    select(
        "pt/portuguese",
        "NP.*|F.*|Z.*|.*:PP.*",
        readings -> classes.getOrDefault(formOf(readings), RAREST));
  }

  /** It has millions of compounds, so a long word must have been seen in use. */
  private void dutch() throws IOException {
    Map<String, Character> classes = data.classes("nl/spelling/nl_NL");
    select(
        "nl/dutch",
        "(ENM|DV[SW]|MEH).*|ZNW:(EKV|MRV)",
        readings -> {
          int length = formOf(readings).length();

          // Its classes run two higher than the others'.
          int frequency = Math.max(RAREST, classes.getOrDefault(formOf(readings), RAREST) - 2);
          return length > 10 && frequency < 'E' ? NO_WORD : frequency;
        });
  }
}
