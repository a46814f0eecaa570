package dev.gridlog.boggle;

import static dev.gridlog.protocol.ErrorCode.ALREADY_FOUND;

import dev.gridlog.game.Changes;
import dev.gridlog.game.Fact;
import dev.gridlog.game.History;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Quote;
import dev.gridlog.game.Viewer;
import dev.gridlog.protocol.Refusal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One player's words in this round, and their score from earlier ones. */
final class Notepad {
  private record Entry(int points) {}

  private final PlayerId player;
  private final Map<String, Integer> words = new LinkedHashMap<>();
  private History history = new History();
  private int banked;
  private boolean left;

  Notepad(PlayerId player) {
    this.player = player;
  }

  /** Each word with its points, before any are cancelled. */
  Map<String, Integer> words() {
    return Collections.unmodifiableMap(words);
  }

  void requireNew(String word) {
    if (words.containsKey(word)) {
      throw new Refusal(ALREADY_FOUND, Quote.of(word) + " is on the list already");
    }
  }

  History history() {
    return history;
  }

  int banked() {
    return banked;
  }

  /** Whether the player has a part in this round's results. */
  boolean counts() {
    return !left || !words.isEmpty();
  }

  void leave() {
    left = true;
  }

  void write(FoundWord entry, Changes changes) {
    facts(entry.word()).forEach(changes::expect);
    words.compute(entry.word(), (word, old) -> entry.points());
  }

  void turnPage(int score, Changes changes) {
    facts().forEach(changes::expect);
    banked += score;
    words.clear();
    history = new History();
  }

  List<Fact> facts() {
    return words.keySet().stream().flatMap(word -> facts(word).stream()).toList();
  }

  private List<Fact> facts(String word) {
    Supplier<@Nullable Entry> entry =
        () -> words.containsKey(word) ? new Entry(words.get(word)) : null;
    return List.of(
        Fact.at(List.of("board", "words", word), entry).onlyFor(player),
        Fact.at(List.of("players", player.toString(), "words", word), entry)
            .onlyFor(Viewer.REPLAY));
  }
}
