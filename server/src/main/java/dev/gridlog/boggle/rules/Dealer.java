package dev.gridlog.boggle.rules;

import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.words.Vocabulary;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Rolls a round's tiles, and lists what is on them. A replay does neither again. */
record Dealer(Supplier<Vocabulary> vocabulary, RandomGenerator chance) {
  /** With a short word list or a long minimum, no deal may be rich; the best is then taken. */
  private static final int DEALS = 30;

  BoggleEvent.RoundStarted deal(BoggleEvent.Created settings, int round) {
    List<List<String>> given = round == 1 ? settings.grid() : null;
    Grid grid = given != null ? Grid.of(given) : roll(settings, round);
    List<String> words = wordsOn(grid, settings);
    return new BoggleEvent.RoundStarted(grid.toRows(), words.size(), Points.of(words));
  }

  /** Deals again while the board has few everyday words: under two for each tile. */
  private Grid roll(BoggleEvent.Created settings, int round) {
    Random random =
        new Random(
            settings.seed() == null ? chance.nextLong() : settings.seed() * 1_000_003 + round);
    Grid best = settings.dice().roll(settings.size(), random);
    int most = countEveryday(wordsOn(best, settings));
    for (int deal = 1; deal < DEALS && most < 2 * best.tiles().size(); deal++) {
      Grid next = settings.dice().roll(settings.size(), random);
      int count = countEveryday(wordsOn(next, settings));
      best = count > most ? next : best;
      most = Math.max(most, count);
    }
    return best;
  }

  BoggleEvent.RoundEnded end(BoggleState state) {
    List<String> missed =
        wordsOn(state.grid(), state.settings()).stream()
            .filter(word -> state.scores().finders(word) == 0)
            .toList();
    return new BoggleEvent.RoundEnded(missed, countEveryday(missed));
  }

  private List<String> wordsOn(Grid grid, BoggleEvent.Created settings) {
    return vocabulary.get().showable(grid, settings.minLength());
  }

  private int countEveryday(List<String> words) {
    return (int) words.stream().filter(vocabulary.get()::isEveryday).count();
  }
}
