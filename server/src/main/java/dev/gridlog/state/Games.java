package dev.gridlog.state;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.text.Quote;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.Log;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The games that a program has. Immutable. */
public final class Games {
  private final Map<String, GameType> byName = new LinkedHashMap<>();

  public Games(List<GamePlugin> plugins) {
    for (GameType type : plugins.stream().map(GameType::of).toList()) {
      if (byName.put(type.name(), type) != null) {
        throw new Refusal(BAD_REQUEST, "two games on the class path are named " + type.name());
      }
    }
  }

  public Collection<GameType> all() {
    return byName.values();
  }

  public @Nullable GameType find(String name) {
    return byName.get(name);
  }

  public GameType named(String name) {
    GameType type = find(name);
    if (type == null) {
      throw new Refusal(BAD_REQUEST, "game must be one of: " + String.join(", ", byName.keySet()));
    }
    return type;
  }

  public GameType of(Log log) {
    GameType type = find(log.game());
    if (type == null) {
      throw new Refusal(
          UNAVAILABLE, phrase("this server does not have the game {game}", Quote.of(log.game())));
    }
    return type;
  }
}
