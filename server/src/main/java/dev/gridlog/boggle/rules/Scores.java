package dev.gridlog.boggle.rules;

import static java.util.Objects.requireNonNull;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.view.Patch;
import dev.gridlog.game.view.View;
import dev.gridlog.game.view.Viewer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pcollections.OrderedPMap;
import org.pcollections.TreePMap;

/** Everyone's words and scores. Results are fixed when a round ends or a word is accepted. */
record Scores(TreePMap<PlayerId, Player> players, Map<PlayerId, Result> results) {
  /** This round's words, with their points before any are cancelled, and the earlier score. */
  record Player(OrderedPMap<String, Integer> words, int banked, boolean left) {
    @Nullable Scored viewOf(String word) {
      Integer points = words.get(word);
      return points == null ? null : new Scored(points, null);
    }
  }

  record Result(int score, Map<String, Scored> words) {}

  /** A word that several players found may be worth nothing. */
  record Scored(int points, @Nullable Boolean shared) {}

  Player of(PlayerId player) {
    return requireNonNull(players.get(player));
  }

  long finders(String word) {
    return players.values().stream().filter(player -> player.words().containsKey(word)).count();
  }

  Scores seat(PlayerId player) {
    return new Scores(players.plus(player, new Player(OrderedPMap.empty(), 0, false)), results);
  }

  Scores unseat(PlayerId player) {
    return new Scores(
        players.plus(player, new Player(of(player).words(), of(player).banked(), true)), results);
  }

  Scores write(PlayerId player, List<FoundWord> writes) {
    OrderedPMap<String, Integer> words = of(player).words();
    for (FoundWord write : writes) {
      words =
          write.points() == null
              ? words.minus(write.word())
              : words.plus(write.word(), write.points());
    }
    return new Scores(
        players.plus(player, new Player(words, of(player).banked(), of(player).left())), results);
  }

  /** Works out the round's results, which shows every list to everyone. */
  Scores scored(boolean cancelShared) {
    Map<PlayerId, Result> fresh = new LinkedHashMap<>();
    players.forEach(
        (id, player) -> {
          Map<String, Scored> words = new LinkedHashMap<>();
          player
              .words()
              .forEach(
                  (word, points) ->
                      words.put(
                          word,
                          cancelShared && finders(word) > 1
                              ? new Scored(0, true)
                              : new Scored(points, null)));
          if (!player.left() || !words.isEmpty()) {
            fresh.put(
                id, new Result(words.values().stream().mapToInt(Scored::points).sum(), words));
          }
        });
    return new Scores(players, fresh);
  }

  /** Adds the results to the running scores, and empties every list. */
  Scores banked() {
    TreePMap<PlayerId, Player> all = players;
    for (PlayerId id : players.keySet()) {
      all = all.plus(id, new Player(OrderedPMap.empty(), scoreOf(id), of(id).left()));
    }
    return new Scores(all, Map.of());
  }

  private int scoreOf(PlayerId player) {
    Result result = results.get(player);
    return of(player).banked() + (result == null ? 0 : result.score());
  }

  void show(View view) {
    view.in("board").put("results", results.isEmpty() ? null : results).in("words");
    players.forEach((id, player) -> show(id, player, view));
  }

  /** Shows a player's counts to all, and their words to them and to a replay. */
  private void show(PlayerId id, Player player, View view) {
    Consumer<View> found =
        into -> player.words().keySet().forEach(word -> into.put(word, player.viewOf(word)));
    view.in("board").in("words").onlyFor(id, found);
    view.in("players")
        .in(id)
        .put("found", player.words().size())
        .put("score", scoreOf(id))
        .onlyFor(Viewer.REPLAY, replay -> found.accept(replay.in("words")));
  }

  /** A score does not move until the round ends. */
  void patchTo(Scores next, List<FoundWord> writes, PlayerId by, Patch patch) {
    Player old = of(by);
    Player now = next.of(by);
    Consumer<Patch> each =
        words ->
            writes.forEach(
                it -> words.change(it.word(), old.viewOf(it.word()), now.viewOf(it.word())));
    Consumer<Patch> found = owner -> owner.in("words", each);
    Consumer<Patch> seat =
        it ->
            it.change("found", old.words().size(), now.words().size())
                .onlyFor(Viewer.REPLAY, found);
    patch.in("board", board -> board.onlyFor(by, found)).in("players", all -> all.in(by, seat));
  }
}
