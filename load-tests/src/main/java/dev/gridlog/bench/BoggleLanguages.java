package dev.gridlog.bench;

import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.lists.Word;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.solver.Solver;
import dev.gridlog.boggle.state.Dice;
import dev.gridlog.boggle.words.Vocabulary;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Prints a table row for one language: its load in a new JVM, and its boards. Given a seed, also
 * 200 of the words on those boards, to be checked for junk.
 */
public final class BoggleLanguages {
  private static final int BOARDS = 1_000;
  private static final int PASSES = 40;
  private static final int SAMPLE = 200;

  private BoggleLanguages() {}

  public static void main(String[] args) {
    Language language = Language.valueOf(args[0].toUpperCase(Locale.ROOT));
    long heapBefore = liveBytes();
    long began = System.nanoTime();
    Vocabulary words = new Vocabulary(language, null);
    double seconds = (System.nanoTime() - began) / 1e9;
    long heap = liveBytes() - heapBefore;

    Dice dice = language == Language.EN ? Dice.NEW : Dice.OWN;
    Random random = new Random(1);
    List<Grid> boards =
        Stream.generate(() -> dice.roll(4, language, words.letterMix(), random))
            .limit(BOARDS)
            .toList();
    Solver solver = new Solver(words.lexicon());
    List<List<Word>> found =
        boards.stream()
            .map(it -> solver.words(it, 3).stream().map(words::describe).toList())
            .toList();
    List<Long> everyday =
        found.stream().map(it -> it.stream().filter(Word::isEveryday).count()).sorted().toList();
    System.out.printf(
        Locale.ROOT,
        "| `%s` | %.2f s | %d MB | %d | %.0f ns |%n",
        language.code(),
        seconds,
        heap / 1_000_000,
        everyday.get(BOARDS / 2),
        nanosForEachWord(solver, boards));
    if (args.length > 1) {
      List<String> all =
          new ArrayList<>(found.stream().flatMap(List::stream).map(Word::spelling).toList());
      Collections.shuffle(all, new Random(Long.parseLong(args[1])));
      System.out.println(String.join(" ", all.stream().distinct().limit(SAMPLE).toList()));
    }
  }

  /** Of the quickest pass. */
  private static double nanosForEachWord(Solver solver, List<Grid> boards) {
    double best = Double.MAX_VALUE;
    for (int pass = 0; pass < PASSES; pass++) {
      long began = System.nanoTime();
      int count = boards.stream().mapToInt(solver::count).sum();
      best = Math.min(best, (double) (System.nanoTime() - began) / count);
    }
    return best;
  }

  private static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
