package dev.gridlog.archive.save;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.codec.EventCodec;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.command.Range;
import dev.gridlog.game.text.Quote;
import dev.gridlog.game.text.TextFile;
import dev.gridlog.limits.Limits;
import dev.gridlog.picture.Pictures;
import dev.gridlog.protocol.Phrase;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.GameType;
import dev.gridlog.state.Games;
import dev.gridlog.state.Recheck;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.StoredEvent;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks a save line by line, trusting nothing. Each refusal names its line. For one thread. */
public final class SaveReader {
  /** The machine that saved the game may have had a clock that ran this far ahead. */
  private static final long CLOCK_ERROR_MILLIS = 15 * 60 * 1000;

  private record Version(@Range(min = 1) int version) {}

  private record Header(String game, @Range(min = 1) int events, @Nullable String picture) {}

  private record Line(
      @Range(min = 0) long seq, @Range(min = 0) long at, @Nullable PlayerId by, String type) {}

  private static final Form<Line> LINE = Form.of("an event", Line.class);

  private final Games games;
  private final long now;
  private @Nullable GameType type;
  private @Nullable SessionState state;
  private byte @Nullable [] picture;
  private long declared;
  private long events;
  private long bytesSavedAgain;
  private int lineNumber;
  private int lastFilledLine;

  public SaveReader(Games games, long now) {
    this.games = games;
    this.now = now;
  }

  /** Takes the next lines, and returns the events among them. */
  public List<StoredEvent> read(List<String> lines, TimeLimit limit) {
    List<StoredEvent> found = new ArrayList<>();
    for (String untrimmed : lines) {
      limit.check();
      lineNumber++;
      try {
        // Spaces, and the end-of-file mark of DOS.
        String line = TextFile.checked(untrimmed).trim();
        if (line.isEmpty()) {
          continue;
        }
        lastFilledLine = lineNumber;
        if (type == null) {
          type = header(line);
        } else {
          found.add(event(type, object(line)));
        }
      } catch (Refusal cause) {
        throw new Refusal(
            cause.code() == TOO_LARGE ? TOO_LARGE : BAD_REQUEST,
            phrase("line {line}: {cause}", lineNumber, cause.phrase()));
      }
    }
    return found;
  }

  /** There are no more lines. */
  public void end() {
    require(type != null, phrase("line 1: the file is empty"));
    require(
        events == declared,
        phrase(
            "line {line}: the file is cut short: it has {count} of its {all} events",
            lastFilledLine + 1,
            events,
            declared));
  }

  /** Whether the header was right, so that a refusal means damage and not some other file. */
  public boolean isASave() {
    return type != null;
  }

  /** After the events so far, of which there must be one. */
  public SessionState state() {
    return requireNonNull(state);
  }

  /** The JPEG in the header. Once there is a state, it is the one that the game names. */
  public byte @Nullable [] picture() {
    return picture;
  }

  private GameType header(String line) {
    ObjectNode json = object(line.startsWith("{") ? line : "{}");
    require(
        json.path("format").asText().equals(SaveWriter.FORMAT),
        phrase(
            "this is not a Gridlog save file, which begins with {start}",
            "{\"format\":\"gridlog\""));
    int version = Form.of("a header", Version.class).readKnown(json).version();
    require(
        version <= SaveWriter.VERSION,
        phrase(
            "the file is of version {version}, from a newer Gridlog; this one reads version {known}",
            version,
            SaveWriter.VERSION));
    Header header = Form.of("a header", Header.class).readKnown(json);
    require(
        games.find(header.game()) != null,
        phrase("this server does not have the game {game}", Quote.of(header.game())));
    declared = header.events();
    if (declared > Limits.EVENTS) {
      throw new Refusal(
          TOO_LARGE,
          phrase("a session holds {most} events at most, not {count}", Limits.EVENTS, declared));
    }
    picture = header.picture() == null ? null : fromBase64(header.picture());
    requireToFitASave(SaveWriter.header(header.game(), declared, picture));
    return games.named(header.game());
  }

  private static byte[] fromBase64(String picture) {
    try {
      return Base64.getDecoder().decode(picture);
    } catch (IllegalArgumentException e) {
      throw new Refusal(BAD_REQUEST, phrase("the picture is damaged: it is not Base64"));
    }
  }

  private void requirePicture(@Nullable String named) {
    require(
        named == null || picture != null, phrase("the game's picture is missing from the header"));
    require(
        picture == null || Pictures.idOf(picture).equals(named),
        phrase("the picture in the header is damaged, or is not this game's"));
  }

  private static ObjectNode object(String line) {
    try {
      return Wire.decodeObject(line.getBytes(UTF_8));
    } catch (Refusal e) {
      throw new Refusal(
          BAD_REQUEST,
          phrase("it is not one whole JSON object; the file may have been cut or reformatted"));
    }
  }

  private StoredEvent event(GameType game, ObjectNode json) {
    if (events >= declared) {
      throw new Refusal(
          BAD_REQUEST, phrase("the header counts {count} events, and this is one more", declared));
    }
    Line line = LINE.readKnown(json);
    if (line.seq() != events + 1) {
      throw new Refusal(
          BAD_REQUEST,
          phrase(
              "seq is {seq} where {due} is due; events are missing or out of order",
              line.seq(),
              events + 1));
    }
    require(
        state == null || line.at() >= state.latest().at(),
        phrase("at is earlier than in the event before"));
    require(
        line.at() - CLOCK_ERROR_MILLIS <= now,
        phrase("at lies in the future; check the clocks of both machines"));
    Object event = game.codec().decodeUntrusted(line.type(), json.without(EventCodec.STAMP));
    LogEntry entry = game.codec().encode(new Stamp(line.seq(), line.at(), line.by()), event, null);
    try {
      state = Recheck.fold(game, state, entry);
    } catch (Refusal e) {
      throw new Refusal(
          BAD_REQUEST,
          phrase("this {eventType} cannot have happened: {cause}", line.type(), e.phrase()));
    }
    if (events == 0) {
      requirePicture(state.board().upload());
    }
    requireToFitASave(SaveWriter.line(entry.stored()));
    events++;
    return entry.stored();
  }

  /** A line may grow when it is saved again, as from Windows-1252, and must load then too. */
  private void requireToFitASave(String line) {
    int bytes = line.getBytes(UTF_8).length;
    bytesSavedAgain += bytes + 1;
    if (bytes > Limits.SAVE_LINE_CHARACTERS) {
      throw new Refusal(
          TOO_LARGE,
          phrase(
              "in UTF-8, a save file's line holds {most} MiB at most",
              Limits.SAVE_LINE_CHARACTERS >> 20));
    }
    SaveLines.requireAtMost(bytesSavedAgain);
  }

  private static void require(boolean holds, Phrase otherwise) {
    if (!holds) {
      throw new Refusal(BAD_REQUEST, otherwise);
    }
  }
}
