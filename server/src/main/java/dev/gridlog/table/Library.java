package dev.gridlog.table;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;

import dev.gridlog.game.Game;
import dev.gridlog.game.Quote;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.Log;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The games that a program has, with their codecs, which take a while to make. Immutable. */
public final class Library {
  private final Map<String, Rules> byName = new LinkedHashMap<>();

  public Library(List<Game> games) {
    games.forEach(game -> byName.put(game.name(), Rules.of(game)));
  }

  public List<Game> games() {
    return byName.values().stream().map(Rules::game).toList();
  }

  public @Nullable Rules find(String game) {
    return byName.get(game);
  }

  public Rules rulesNamed(String game) {
    Rules rules = find(game);
    if (rules == null) {
      throw new Refusal(BAD_REQUEST, "game must be one of: " + String.join(", ", byName.keySet()));
    }
    return rules;
  }

  public Rules rulesOf(Log log) {
    Rules rules = find(log.game());
    if (rules == null) {
      throw new Refusal(UNAVAILABLE, "this server does not have the game " + Quote.of(log.game()));
    }
    return rules;
  }

  public boolean hasCommand(String type) {
    return byName.values().stream().anyMatch(rules -> rules.commands().containsKey(type));
  }
}
