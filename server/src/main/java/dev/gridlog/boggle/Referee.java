package dev.gridlog.boggle;

import static dev.gridlog.protocol.ErrorCode.NOT_ON_BOARD;
import static dev.gridlog.protocol.ErrorCode.TOO_SHORT;

import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.boggle.words.WordList;
import dev.gridlog.game.Quote;
import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Every decision that takes chance or the word list. None of them is made again in a replay. */
record Referee(BoggleEvent.Created rules, Supplier<Vocabulary> vocabulary, RandomGenerator chance) {
  /** With a short word list or a long minimum, no deal may be rich; the best is then taken. */
  private static final int DEALS = 30;

  BoggleEvent.RoundStarted deal(int round) {
    List<List<String>> given = round == 1 ? rules.grid() : null;
    Grid grid = given != null ? Grid.of(given) : roll(round);
    List<String> words = vocabulary.get().showable(grid, rules.minLength());
    return new BoggleEvent.RoundStarted(grid.toRows(), words.size(), Points.of(words));
  }

  /** Deals again while the board has few everyday words: under two for each tile. */
  private Grid roll(int round) {
    Random random =
        new Random(rules.seed() == null ? chance.nextLong() : rules.seed() * 1_000_003 + round);
    Grid best = rules.dice().roll(rules.size(), random);
    int most = everydayWordsOn(best);
    for (int deal = 1; deal < DEALS && most < 2 * best.tiles().size(); deal++) {
      Grid next = rules.dice().roll(rules.size(), random);
      int count = everydayWordsOn(next);
      best = count > most ? next : best;
      most = Math.max(most, count);
    }
    return best;
  }

  private int everydayWordsOn(Grid grid) {
    return countEveryday(vocabulary.get().showable(grid, rules.minLength()));
  }

  private int countEveryday(List<String> words) {
    return (int) words.stream().filter(vocabulary.get()::isEveryday).count();
  }

  /** Returns a typed word in its plain spelling, if it is long enough and on the board. */
  String trace(String typed, Grid grid) {
    String word = WordList.plain(typed);
    if (word.length() < rules.minLength()) {
      throw new Refusal(TOO_SHORT, "a word needs at least " + rules.minLength() + " letters");
    }
    if (!grid.spells(word)) {
      throw new Refusal(NOT_ON_BOARD, "no path of tiles spells " + Quote.of(word));
    }
    return word;
  }

  boolean knows(String word) {
    return vocabulary.get().contains(word);
  }

  BoggleEvent.RoundEnded end(Grid grid, Predicate<String> wasFound) {
    List<String> missed =
        vocabulary.get().showable(grid, rules.minLength()).stream()
            .filter(wasFound.negate())
            .toList();
    return new BoggleEvent.RoundEnded(missed, countEveryday(missed));
  }
}
