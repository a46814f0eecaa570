package dev.gridlog.boggle.state;

import dev.gridlog.boggle.state.Scores.Player;
import dev.gridlog.boggle.state.Scores.Scored;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.view.Patch;
import dev.gridlog.game.view.View;
import dev.gridlog.game.view.Viewer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Who sees which words and scores. */
public record ScoresView(Scores scores) {
  void show(View view) {
    view.in("board")
        .put("results", scores.results().isEmpty() ? null : scores.results())
        .in("words");
    scores.players().forEach((id, player) -> show(id, player, view));
  }

  /** Shows a player's counts to all, and their words to their side and to a replay. */
  private void show(PlayerId id, Player player, View view) {
    for (PlayerId mate : scores.sideOf(id)) {
      view.in("board").in("words").onlyFor(mate, into -> showWords(id, mate, into));
    }
    view.in("players")
        .in(id)
        .put("found", player.words().size())
        .put("score", scores.scoreOf(id))
        .put("team", player.team() == 0 ? null : player.team())
        .onlyFor(Viewer.REPLAY, replay -> showWords(id, Viewer.REPLAY, replay.in("words")));
  }

  private void showWords(PlayerId finder, Viewer viewer, View into) {
    scores
        .of(finder)
        .words()
        .keySet()
        .forEach(word -> into.put(word, viewOf(finder, word, viewer)));
  }

  private @Nullable Scored viewOf(PlayerId finder, String word, Viewer viewer) {
    Scored it = scores.of(finder).words().get(word);
    return it == null || !(viewer instanceof PlayerId) || viewer.equals(finder)
        ? it
        : new Scored(it.points(), null, it.spelling(), it.kind(), finder);
  }

  /** A score does not move until the round ends. */
  public void patchTo(ScoresView next, List<FoundWord> writes, PlayerId by, Patch patch) {
    Function<Viewer, Consumer<Patch>> found =
        viewer -> owner -> owner.in("words", words -> patchWords(next, writes, by, viewer, words));
    Consumer<Patch> seat =
        it ->
            it.change("found", scores.of(by).words().size(), next.scores.of(by).words().size())
                .onlyFor(Viewer.REPLAY, found.apply(Viewer.REPLAY));
    patch
        .in(
            "board",
            board -> scores.sideOf(by).forEach(mate -> board.onlyFor(mate, found.apply(mate))))
        .in("players", all -> all.in(by, seat));
  }

  private void patchWords(
      ScoresView next, List<FoundWord> writes, PlayerId by, Viewer viewer, Patch words) {
    for (FoundWord it : writes) {
      words.change(it.word(), viewOf(by, it.word(), viewer), next.viewOf(by, it.word(), viewer));
    }
  }
}
