package dev.gridlog.boggle;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import dev.gridlog.game.Changes;
import dev.gridlog.game.Fact;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Viewer;
import dev.gridlog.protocol.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Everyone's words and scores. A round's results are fixed when it ends, and when a word is
 * accepted.
 */
final class Tally {
  /** One word in the results. A word that several players found may be worth nothing. */
  record Scored(int points, @Nullable Boolean shared) {}

  record Result(int score, Map<String, Scored> words) {}

  private final boolean cancelShared;
  private final Map<PlayerId, Notepad> notepads = new LinkedHashMap<>();
  private Map<PlayerId, Result> results = Map.of();

  Tally(boolean cancelShared) {
    this.cancelShared = cancelShared;
  }

  void seat(PlayerId player, Changes changes) {
    summary(player).forEach(changes::expect);
    notepads.put(player, new Notepad(player));
  }

  /** Returns the player, or refuses one who has never had a seat. */
  PlayerId known(PlayerId player) {
    if (!has(player)) {
      throw new Refusal(BAD_REQUEST, "there is no player " + player);
    }
    return player;
  }

  private boolean has(PlayerId player) {
    return notepads.containsKey(player);
  }

  Notepad of(PlayerId player) {
    return Objects.requireNonNull(notepads.get(player));
  }

  boolean wasFound(String word) {
    return finders(word) > 0;
  }

  private long finders(String word) {
    return notepads.values().stream().filter(notepad -> notepad.words().containsKey(word)).count();
  }

  void write(PlayerId player, FoundWord entry, Changes changes) {
    summary(player).forEach(changes::expect);
    of(player).write(entry, changes);
  }

  /** Works out the round's results, which shows every list to everyone. */
  void score(Changes changes) {
    publicFacts().forEach(changes::expect);
    Map<PlayerId, Result> fresh = new LinkedHashMap<>();
    notepads.forEach(
        (player, notepad) -> {
          if (notepad.counts()) {
            fresh.put(player, resultOf(notepad));
          }
        });
    results = fresh;
  }

  private Result resultOf(Notepad notepad) {
    Map<String, Scored> words = new LinkedHashMap<>();
    notepad
        .words()
        .forEach(
            (word, points) ->
                words.put(
                    word,
                    cancelShared && finders(word) > 1
                        ? new Scored(0, true)
                        : new Scored(points, null)));
    return new Result(words.values().stream().mapToInt(Scored::points).sum(), words);
  }

  /** Banks the results, and empties every list. */
  void turnPage(Changes changes) {
    publicFacts().forEach(changes::expect);
    notepads.forEach((player, notepad) -> notepad.turnPage(roundScore(player), changes));
    results = Map.of();
  }

  private int roundScore(PlayerId player) {
    Result result = results.get(player);
    return result == null ? 0 : result.score();
  }

  List<Fact> facts() {
    List<Fact> facts = new ArrayList<>(publicFacts());
    facts.add(Fact.at(List.of("board", "words"), Map::of));
    notepads.values().forEach(notepad -> facts.addAll(notepad.facts()));
    return facts;
  }

  private List<Fact> publicFacts() {
    List<Fact> facts = new ArrayList<>();
    facts.add(Fact.at(List.of("board", "results"), () -> results.isEmpty() ? null : results));
    notepads.keySet().forEach(player -> facts.addAll(summary(player)));
    return facts;
  }

  private List<Fact> summary(PlayerId player) {
    String id = player.toString();
    return List.of(
        Fact.at(
            List.of("players", id, "found"), () -> has(player) ? of(player).words().size() : null),
        Fact.at(
            List.of("players", id, "score"),
            () -> has(player) ? of(player).banked() + roundScore(player) : null),
        Fact.at(List.of("players", id, "words"), () -> has(player) ? Map.of() : null)
            .onlyFor(Viewer.REPLAY));
  }
}
