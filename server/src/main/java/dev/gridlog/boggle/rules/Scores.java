package dev.gridlog.boggle.rules;

import static java.util.Objects.requireNonNull;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.view.View;
import dev.gridlog.game.view.Viewer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pcollections.OrderedPMap;
import org.pcollections.PMap;

/** Everyone's words and scores. Results are fixed when a round ends or a word is accepted. */
record Scores(PMap<PlayerId, Player> players, Map<PlayerId, Result> results) {
  /** This round's words, with their points before any are cancelled, and the earlier score. */
  record Player(PMap<String, Integer> words, int banked, boolean left) {}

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
    PMap<String, Integer> words = of(player).words();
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
    PMap<PlayerId, Player> all = players;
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
    players.forEach((id, player) -> show(id, player.words().keySet(), view));
  }

  /** Shows a player's counts to all, and some of their words to them and to a replay. */
  void show(PlayerId id, Collection<String> words, View view) {
    Map<String, Integer> list = of(id).words();
    Consumer<View> found =
        into ->
            words.stream()
                .filter(list::containsKey)
                .forEach(word -> into.put(word, new Scored(requireNonNull(list.get(word)), null)));
    view.in("board").in("words").onlyFor(id, found);
    view.in("players")
        .in(id)
        .put("found", list.size())
        .put("score", scoreOf(id))
        .onlyFor(Viewer.REPLAY, replay -> found.accept(replay.in("words")));
  }
}
