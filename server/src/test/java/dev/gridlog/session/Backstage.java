package dev.gridlog.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.game.Game;
import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.StoredEvent;
import java.util.List;

/** What the simulation needs of this package. */
public final class Backstage {
  public static final List<Game> GAMES = Venue.GAMES;
  public static final Library LIBRARY = Venue.LIBRARY;

  private Backstage() {}

  /** A viewer's state worked out from the log alone, with no session, diff or patch. */
  public static final class Fold {
    private final Rules rules;
    private final List<StoredEvent> log;
    private Table table;

    public Fold(String game, List<StoredEvent> log) {
      this.rules = LIBRARY.rulesNamed(game);
      this.log = log;
    }

    public JsonNode viewAt(long seq, String player) {
      if (table == null || table.seq() > seq) {
        table = Table.fold(rules, null, rules.codec().decode(log.get(0)), log.get(0));
      }
      for (StoredEvent next : log.subList((int) table.seq(), (int) seq)) {
        table.apply(rules.codec().decode(next), next, Changes.IGNORED);
      }
      // By way of text, so that its numbers are of the types that a client's are.
      JsonNode view = table.view(player == null ? null : PlayerId.parse(player));
      return Wire.decodeObject(Wire.line(view).getBytes(UTF_8));
    }
  }
}
