package dev.gridlog.boggle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.boggle.format.GridReader;
import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.lists.Word;
import dev.gridlog.boggle.solver.Solver;
import dev.gridlog.boggle.state.Dice;
import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.testing.Puzzles;
import dev.gridlog.testing.TestGames;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInListsTest {
  private static final Vocabulary ENGLISH = new Vocabulary(Language.EN, null);

  private static Vocabulary wordsIn(Language language) {
    return language == Language.EN ? ENGLISH : TestGames.wordsIn(language);
  }

  private static Stream<Word> each(Language language, String spellings) {
    return Stream.of(spellings.split(" ", -1)).map(it -> wordsIn(language).find(language.fold(it)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"crosswd.txt", "enable2k.txt"})
  void englishHasNearlyAllOfThePublishedLists(String file) throws IOException {
    List<String> words = Files.readAllLines(Puzzles.published("../boggle/" + file));

    assertThat(words.stream().filter(ENGLISH.lexicon()::contains).count())
        .isGreaterThan(words.size() * 99L / 100);
  }

  @ParameterizedTest
  @CsvSource({
    "EN, duke may mix, uke kue, london avg etc dept viii mph",
    "FR, été cœur garçon maisons, mangeassiez, marseille km etc xiv",
    "ES, año canción niños pingüino, cantareis, madrid km etc dámelo",
    "DE, Haus Reise bin Straße Bär Häuser schön, gingest, berlin km usw",
    "IT, città perché case, amassimo, milano km etc dna",
    "PT, ação coração maçã, amásseis, lisboa km etc abr",
    "NL, huis café ideeën, aalfuik, amsterdam km vwo ii"
  })
  void wordsAreSpeltProperlyAndAreNoNamesOrAbbreviations(
      Language language, String everyday, String rare, String none) {
    assertThat(each(language, everyday))
        .allMatch(Word::isEveryday)
        .extracting(Word::spelling)
        .containsExactly(everyday.split(" ", -1));
    assertThat(each(language, rare)).noneMatch(Word::isEveryday);
    assertThat(each(language, none)).containsOnlyNulls();
  }

  @ParameterizedTest
  @CsvSource({
    "EN, sex sexes shits fucking raped rapists whoring bitchier penises, pawn knob assess cockpit grape butter class niggle",
    "FR, merde putes enculés emmerdait couilles, bande gerbe folle chat",
    "ES, mierda putas follando ano, año martillo concha",
    "DE, Scheiße Ärsche gefickt Huren, Vögel nackt Barsch",
    "IT, cazzi stronzi fottendo, regina pesce tirare",
    "PT, merdas fodeu caralhos, comer cerveja aranha",
    "NL, hoeren neukte kutten fuck, pot paal schatje"
  })
  void rudeWordsCountInEveryFormAndInnocentOnesAreNotMarked(
      Language language, String rude, String innocent) {
    assertThat(each(language, rude)).allMatch(Word::isRude);
    assertThat(each(language, innocent)).noneMatch(Word::isRude);
  }

  private static long medianOfEverydayWords(Language language, int side) {
    Vocabulary words = wordsIn(language);
    Dice dice = language != Language.EN ? Dice.OWN : side == 4 ? Dice.NEW : Dice.BIG;
    Solver solver = new Solver(words.lexicon());
    Random random = new Random(1);
    return Stream.generate(() -> dice.roll(side, language, words.letterMix(), random))
        .limit(101)
        .map(grid -> solver.words(GridReader.readOne(grid.toText(), language), 3))
        .map(found -> found.stream().filter(it -> words.describe(it).isEveryday()).count())
        .sorted()
        .toList()
        .get(50);
  }

  @ParameterizedTest
  @EnumSource(value = Language.class, names = "EN", mode = EnumSource.Mode.EXCLUDE)
  void aLanguagesDiceDealAtLeastHalfAsManyEverydayWordsAsEnglishOnes(Language language) {
    for (int side : List.of(4, 5)) {
      assertThat(2 * medianOfEverydayWords(language, side))
          .isGreaterThanOrEqualTo(medianOfEverydayWords(Language.EN, side));
    }
  }
}
