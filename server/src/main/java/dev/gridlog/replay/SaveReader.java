package dev.gridlog.replay;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.Event;
import dev.gridlog.game.Fields;
import dev.gridlog.game.Quote;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.table.EventCodec;
import dev.gridlog.table.Library;
import dev.gridlog.table.LogEntry;
import dev.gridlog.table.Rules;
import dev.gridlog.table.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks a save file line by line, trusting nothing in it. It throws a {@link Refusal} for what is
 * no save file, and {@link SavedGame.Damage} for a broken one. For one thread at a time.
 */
public final class SaveReader {
  /** The machine that saved the game may have had a clock that ran this far ahead. */
  private static final long CLOCK_ERROR_MILLIS = 15 * 60 * 1000;

  private final Library games;
  private final long now;
  private @Nullable Rules rules;
  private @Nullable Table table;
  private long declared;
  private long events;
  private int lineNumber;
  private int lastFilledLine;

  public SaveReader(Library games, long now) {
    this.games = games;
    this.now = now;
  }

  /** Takes the next lines, and returns the events among them. */
  public List<StoredEvent> read(List<String> lines, TimeLimit limit) {
    List<StoredEvent> found = new ArrayList<>();
    for (String untrimmed : lines) {
      limit.check();
      lineNumber++;
      // Spaces, and the end-of-file mark of DOS.
      String line = untrimmed.trim();
      if (line.isEmpty()) {
        continue;
      }
      lastFilledLine = lineNumber;
      try {
        if (rules == null) {
          rules = header(line);
        } else {
          found.add(event(object(line)));
        }
      } catch (Refusal cause) {
        throw at(lineNumber, cause.code() == TOO_LARGE ? cause : problem(cause.getMessage()));
      }
    }
    return found;
  }

  /** There are no more lines. */
  public void end() {
    if (rules == null) {
      throw at(1, problem("the file is empty"));
    }
    if (events < declared) {
      throw at(
          lastFilledLine + 1,
          problem("the file is cut short: it has %d of its %d events".formatted(events, declared)));
    }
  }

  public Rules rules() {
    return requireNonNull(rules);
  }

  public long heapBytes() {
    return table == null ? 0 : table.footprint().heapBytes();
  }

  private RuntimeException at(int line, Refusal cause) {
    Refusal refusal = new Refusal(cause.code(), "line " + line + ": " + cause.getMessage());
    return rules == null ? refusal : new SavedGame.Damage(refusal);
  }

  private static Refusal problem(String cause) {
    return new Refusal(BAD_REQUEST, cause);
  }

  private Rules header(String line) {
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
    Rules named = games.find(header.text("game"));
    if (named == null) {
      throw problem("this server does not have the game " + Quote.of(header.text("game")));
    }
    declared = header.integer("events", 1, Integer.MAX_VALUE);
    if (declared > Limits.EVENTS) {
      throw new Refusal(
          TOO_LARGE,
          "a session holds %d events at most, not %d".formatted(Limits.EVENTS, declared));
    }
    return named;
  }

  private static ObjectNode object(String line) {
    try {
      return Wire.decodeObject(line.getBytes(UTF_8));
    } catch (Refusal e) {
      throw problem("it is not one whole JSON object; the file may have been cut or reformatted");
    }
  }

  private StoredEvent event(ObjectNode line) {
    if (events == declared) {
      throw problem("the header counts " + declared + " events, and this is one more");
    }
    Fields fields = new Fields(line);
    Stamp stamp = stamp(fields);
    String type = fields.text("type");
    Event event = rules().codec().decodeUntrusted(type, line.without(EventCodec.STAMP));
    try {
      return fold(new LogEntry(stamp, event, null));
    } catch (Refusal e) {
      throw problem("this " + type + " cannot have happened: " + e.getMessage());
    }
  }

  private Stamp stamp(Fields line) {
    long seq = line.seq("seq");
    long at = line.seq("at");
    if (seq != events + 1) {
      throw problem(
          "seq is %d where %d is due; events are missing or out of order"
              .formatted(seq, events + 1));
    }
    if (table != null && at < table.latestAt()) {
      throw problem("at is earlier than in the event before");
    }
    if (at - CLOCK_ERROR_MILLIS > now) {
      throw problem("at lies in the future; check the clocks of both machines");
    }
    return new Stamp(seq, at, line.has("by") ? line.player("by") : null);
  }

  private StoredEvent fold(LogEntry entry) {
    Table.vet(rules(), table, entry);
    StoredEvent stored = rules().codec().encode(entry).withoutSecrets();
    table = Table.fold(rules(), table, entry, stored);
    events++;
    return stored;
  }
}
