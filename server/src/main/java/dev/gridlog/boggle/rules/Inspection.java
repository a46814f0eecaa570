package dev.gridlog.boggle.rules;

import static java.util.Objects.requireNonNullElse;

import dev.gridlog.boggle.format.GridReader;
import dev.gridlog.boggle.lists.Language;
import dev.gridlog.boggle.lists.Word;
import dev.gridlog.boggle.solver.Grid;
import dev.gridlog.boggle.state.BoggleEvent;
import dev.gridlog.boggle.words.Vocabulary;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.command.Range;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A request for all the words on a board that someone has typed in. */
public record Inspection(
    String grid,
    @Nullable Language language,
    @Range(min = 1, max = 12) @Nullable Integer minLength) {
  public static final Form<Inspection> FORM = Form.of("an inspection", Inspection.class);

  /** {@code rude} counts the words that are left out. */
  private record Solution(List<List<String>> tiles, List<BoggleEvent.WordFound> words, int rude) {}

  public Object solve(Function<Language, Vocabulary> vocabularies) {
    Language chosen = requireNonNullElse(language, Language.EN);
    Grid board = BoggleOptions.playable(GridReader.readOne(grid, chosen));
    List<Word> all = vocabularies.apply(chosen).wordsOn(board, requireNonNullElse(minLength, 3));
    List<BoggleEvent.WordFound> shown =
        all.stream().filter(word -> !word.isRude()).map(BoggleEvent.WordFound::of).toList();
    return new Solution(board.toRows(), shown, all.size() - shown.size());
  }
}
