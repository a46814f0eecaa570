package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.Changes;
import dev.gridlog.game.Fields;
import dev.gridlog.game.Game;
import dev.gridlog.game.Quote;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.StoredEvent;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A save file that has been read and found sound. Nothing in the file is trusted before that. */
public final class SavedGame {
  /** The machine that saved the game may have had a clock that ran this far ahead. */
  private static final long CLOCK_ERROR_MILLIS = 15 * 60 * 1000;

  /** The header was right, so this is a save file, but its events do not add up. */
  public static final class Damage extends RuntimeException {
    private final Refusal refusal;

    private Damage(Refusal refusal) {
      super(refusal.getMessage(), null, false, false);
      this.refusal = refusal;
    }

    public Refusal refusal() {
      return refusal;
    }
  }

  private final Rules rules;
  private final long declared;
  private final long now;
  private final List<StoredEvent> events = new ArrayList<>();
  private @Nullable Table table;

  private SavedGame(Rules rules, long declared, long now) {
    this.rules = rules;
    this.declared = declared;
    this.now = now;
  }

  /**
   * Reads a file only to show it, whenever it claims to have been played. Throws a {@link Refusal}
   * for what is no save file, and {@link Damage} for a broken one.
   */
  public static SavedGame read(String text, List<Game> games) {
    Map<String, Rules> rules = games.stream().collect(Collectors.toMap(Game::name, Rules::of));
    return read(text, rules, Long.MAX_VALUE, () -> {});
  }

  static SavedGame read(String text, Map<String, Rules> games, long now, TimeLimit limit) {
    SavedGame game = null;
    int number = 0;
    int lastFilled = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      limit.check();
      number++;
      // Spaces, and the end-of-file mark of DOS.
      String line = lines.next().trim();
      if (line.isEmpty()) {
        continue;
      }
      lastFilled = number;
      try {
        if (game == null) {
          game = begin(line, games, now);
        } else {
          game.add(object(line));
        }
      } catch (Refusal cause) {
        Refusal refusal = atLine(number, cause.getMessage());
        throw game == null ? refusal : new Damage(refusal);
      }
    }
    if (game == null) {
      throw atLine(1, "the file is empty");
    }
    if (game.events.size() < game.declared) {
      throw new Damage(
          atLine(
              lastFilled + 1,
              "the file is cut short: it has %d of its %d events"
                  .formatted(game.events.size(), game.declared)));
    }
    return game;
  }

  private static Refusal atLine(int number, String cause) {
    return problem("line " + number + ": " + cause);
  }

  private static Refusal problem(String cause) {
    return new Refusal(BAD_REQUEST, cause);
  }

  private static SavedGame begin(String line, Map<String, Rules> games, long now) {
    if (!line.startsWith("{") || !object(line).path("format").asText().equals(SaveFile.FORMAT)) {
      throw problem("this is not a Gridlog save file, which begins with {\"format\":\"gridlog\"");
    }
    Fields header = new Fields(object(line));
    int version = header.integer("version", 1, Integer.MAX_VALUE);
    if (version > SaveFile.VERSION) {
      throw problem(
          "the file is of version %d, from a newer Gridlog; this one reads version %d"
              .formatted(version, SaveFile.VERSION));
    }
    Rules rules = games.get(header.text("game"));
    if (rules == null) {
      throw problem("this server does not have the game " + Quote.of(header.text("game")));
    }
    return new SavedGame(rules, header.integer("events", 1, Integer.MAX_VALUE), now);
  }

  private static ObjectNode object(String line) {
    try {
      return Wire.decodeObject(line.getBytes(UTF_8));
    } catch (Refusal e) {
      throw problem("it is not one whole JSON object; the file may have been cut or reformatted");
    }
  }

  private void add(ObjectNode line) {
    if (events.size() == declared) {
      throw problem("the header counts " + declared + " events, and this is one more");
    }
    Fields fields = new Fields(line);
    Stamp stamp = stamp(fields);
    String type = fields.text("type");
    LogEntry entry =
        new LogEntry(
            stamp, rules.codec().decodeUntrusted(type, line.without(SaveFile.STAMP)), null);
    try {
      fold(entry);
    } catch (Refusal e) {
      throw problem("this " + type + " cannot have happened: " + e.getMessage());
    }
    events.add(rules.codec().encode(entry).withoutSecrets());
  }

  private Stamp stamp(Fields line) {
    long seq = line.seq("seq");
    long at = line.seq("at");
    if (seq != events.size() + 1) {
      throw problem(
          "seq is %d where %d is due; events are missing or out of order"
              .formatted(seq, events.size() + 1));
    }
    if (table != null && at < table.latestAt()) {
      throw problem("at is earlier than in the event before");
    }
    if (at - CLOCK_ERROR_MILLIS > now) {
      throw problem("at lies in the future; check the clocks of both machines");
    }

    return new Stamp(seq, at, line.has("by") ? line.player("by") : null);
  }

  private void fold(LogEntry entry) {
    if (table != null) {
      table.vet(entry);
      table.apply(entry, Changes.IGNORED);
    } else if (entry.stamp().by() != null) {
      throw problem("nobody is seated before the first event");
    } else {
      rules.game().vet(entry.event());
      table = new Table(rules, entry);
    }
  }

  Rules rules() {
    return rules;
  }

  List<StoredEvent> events() {
    return events;
  }

  /** The replay: a state, then a diff for each later event, made as they are asked for. */
  public Iterator<ServerMessage> frames() {
    Projector projector = new Projector(rules);
    projector.skip(events.get(0));
    return Stream.<ServerMessage>concat(
            Stream.of(projector.begin()), events.stream().skip(1).map(projector::show))
        .iterator();
  }
}
