package dev.gridlog.boggle.words;

import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.lists.PackedWords;
import dev.gridlog.boggle.lists.Word;
import dev.gridlog.boggle.lists.WordRules;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.solver.Lexicon;
import dev.gridlog.boggle.solver.Solver;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The words that count in one language, and what is known of each. Immutable. */
public final class Vocabulary {
  private final PackedWords builtIn;
  private final WordRules rude;
  private final Lexicon lexicon;

  /** With no words {@code given}, it has the built-in ones. Those still describe any that are. */
  public Vocabulary(Language language, @Nullable List<String> given) {
    builtIn = PackedWords.load(language);
    rude = WordRules.rude(language);
    lexicon =
        given == null ? Lexicon.ofSorted(builtIn.letters(), language.letters()) : Lexicon.of(given);
  }

  public Lexicon lexicon() {
    return lexicon;
  }

  /** See {@link PackedWords#letterMix}. */
  public String letterMix() {
    return builtIn.letterMix();
  }

  public @Nullable Word find(String letters) {
    return lexicon.contains(letters) ? describe(letters) : null;
  }

  /** Of any word, whether it counts or not. */
  public Word describe(String letters) {
    Word known = builtIn.find(letters);
    return known != null ? known : new Word(letters, letters, false, rude.hasWithPlural(letters));
  }

  /** The words on a grid, rude ones too: everyday ones first, and of those the longest. */
  public List<Word> wordsOn(Grid grid, int minLength) {
    return Solver.wordsOnce(lexicon, grid, minLength).stream()
        .map(this::describe)
        .sorted(
            Comparator.comparing((Word word) -> !word.isEveryday())
                .thenComparing(word -> -word.letters().length()))
        .toList();
  }
}
