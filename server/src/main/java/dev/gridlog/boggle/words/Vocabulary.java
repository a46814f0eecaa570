package dev.gridlog.boggle.words;

import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.solver.Lexicon;
import dev.gridlog.boggle.solver.Solver;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The words that count, and which of them are everyday ones or unfit to show. Immutable. */
public final class Vocabulary {
  private final Lexicon lexicon;
  private final Lexicon everyday = Lexicon.of(English.everydayWords());
  private final Predicate<String> offensive =
      Pattern.compile("(" + String.join("|", Bundled.lines("offensive.txt")) + ")s?")
          .asMatchPredicate();

  public Vocabulary(List<String> words) {
    this.lexicon = Lexicon.of(words);
  }

  public boolean contains(String word) {
    return lexicon.contains(word);
  }

  public boolean isEveryday(String word) {
    return everyday.contains(word);
  }

  /** The words on a grid that may be shown: everyday ones first, and of those the longest. */
  public List<String> showable(Grid grid, int minLength) {
    return Solver.wordsOnce(lexicon, grid, minLength).stream()
        .filter(offensive.negate())
        .sorted(
            Comparator.comparing((String word) -> !isEveryday(word))
                .thenComparing(word -> -word.length()))
        .toList();
  }
}
