package dev.gridlog.boggle.rules;

import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.lists.Word;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.state.BoggleEvent;
import dev.gridlog.boggle.state.BoggleState;
import dev.gridlog.boggle.words.Points;
import dev.gridlog.boggle.words.Vocabulary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** Rolls a round's tiles, and lists what is on them. A replay does neither again. */
record Dealer(Function<Language, Vocabulary> vocabularies, RandomGenerator chance) {
  /** With a short word list or a long minimum, no deal may be rich; the best is then taken. */
  private static final int DEALS = 30;

  /** By default, a target is one part in so many of the everyday words' points. */
  private static final int PARTS_FOR_TARGET = 3;

  BoggleEvent.RoundStarted deal(BoggleEvent.Created settings, int round) {
    List<List<String>> given = round == 1 ? settings.grid() : null;
    Grid grid = given != null ? Grid.of(given) : roll(settings, round);
    List<Word> words = wordsOn(grid, settings);
    List<Word> everyday = everydayOf(words);
    Integer target = settings.target();
    if (target == null && settings.teamCount() == 1) {
      target = Math.max(1, Points.ofWords(everyday) / PARTS_FOR_TARGET);
    }
    return new BoggleEvent.RoundStarted(
        grid.toRows(), words.size(), Points.ofWords(words), everyday.size(), target);
  }

  /** Deals again while the board has few everyday words: under two for each tile. */
  private Grid roll(BoggleEvent.Created settings, int round) {
    Random random =
        new Random(
            settings.seed() == null ? chance.nextLong() : settings.seed() * 1_000_003 + round);
    Grid best = rollOnce(settings, random);
    int most = everydayOf(wordsOn(best, settings)).size();
    for (int deal = 1; deal < DEALS && most < 2 * best.tiles().size(); deal++) {
      Grid next = rollOnce(settings, random);
      int count = everydayOf(wordsOn(next, settings)).size();
      best = count > most ? next : best;
      most = Math.max(most, count);
    }
    return best;
  }

  private Grid rollOnce(BoggleEvent.Created settings, Random random) {
    Language language = settings.wordsIn();
    return settings
        .dice()
        .roll(settings.size(), language, vocabularies.apply(language).letterMix(), random);
  }

  BoggleEvent.RoundEnded end(BoggleState state) {
    List<Word> missed =
        wordsOn(state.round().grid(), state.settings()).stream()
            .filter(word -> state.scores().finders(word.letters()) == 0)
            .toList();
    Map<String, String> spellings = new LinkedHashMap<>();
    missed.forEach(word -> spellings.put(word.letters(), word.spelling()));
    spellings.entrySet().removeIf(it -> it.getKey().equals(it.getValue()));
    return new BoggleEvent.RoundEnded(
        missed.stream().map(Word::letters).toList(),
        everydayOf(missed).size(),
        spellings.isEmpty() ? null : spellings);
  }

  /** Those that count, and may be shown. */
  private List<Word> wordsOn(Grid grid, BoggleEvent.Created settings) {
    return vocabularies.apply(settings.wordsIn()).wordsOn(grid, settings.minLength()).stream()
        .filter(word -> settings.allows(word) && !word.isRude())
        .toList();
  }

  private static List<Word> everydayOf(List<Word> words) {
    return words.stream().filter(Word::isEveryday).toList();
  }
}
