package dev.gridlog.connection;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.Phrase.phrase;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.command.Range;
import dev.gridlog.game.command.Typed;
import dev.gridlog.game.grid.Cell;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.state.seats.UserText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The requests that are no game's commands: they move a connection, or ask something. */
public sealed interface SessionRequest {
  /** It takes the connection out of its session. */
  sealed interface Entering extends SessionRequest {
    /** True if each frame after the welcome is to be an array of messages. */
    default @Nullable Boolean batch() {
      return null;
    }
  }

  @CommandType(
      name = "create",
      example = "GAME name=Ann",
      help = "start a session, and sit down as its host")
  record Create(
      String game,
      @Nullable String name,
      @Nullable ObjectNode options,
      @Override @Nullable Boolean batch)
      implements Entering {}

  @CommandType(
      name = "join",
      example = "CODE NAME",
      help = "take a seat; resume CODE TOKEN goes back to one")
  record Join(
      String session,
      @Typed(restOfLine = true) @Nullable String name,
      @Nullable String token,
      @Range(min = 0) @Nullable Long since,
      @Nullable ArrayNode pending,
      @Override @Nullable Boolean batch)
      implements Entering {
    public Join {
      UserText.optionalName(name);
      if (!idsIn(pending).isEmpty() && token == null) {
        throw new Refusal(BAD_REQUEST, phrase("pending needs a token: ids belong to a seat"));
      }
    }

    List<RequestId> pendingIds() {
      return idsIn(pending);
    }
  }

  private static List<RequestId> idsIn(@Nullable ArrayNode list) {
    return list == null ? List.of() : list.valueStream().map(RequestId::of).toList();
  }

  @CommandType(name = "watch", example = "CODE", help = "look on")
  record Watch(
      String session, @Range(min = 0) @Nullable Long since, @Override @Nullable Boolean batch)
      implements Entering {}

  @CommandType(
      name = "replay",
      example = "CODE 4",
      help = "play a recording at so many times its pace")
  record Replay(
      String session,
      @Range(min = 0, max = 1_000_000) @Nullable Double speed,
      @Range(min = 0) @Nullable Long from,
      @Range(min = 0) @Nullable Long to)
      implements Entering {}

  @CommandType(name = "stop", help = "end a replay")
  record Stop() implements SessionRequest {}

  @CommandType(name = "sync", help = "get the whole state; also typed as board")
  record Sync() implements SessionRequest {}

  @CommandType(name = "help", example = "COMMAND", help = "list what can be typed")
  record Help() implements SessionRequest {}

  @CommandType(name = "ping", help = "see that the connection works")
  record Ping() implements SessionRequest {}

  @CommandType(name = "receipt", help = "with the id of an earlier command, get its ack again")
  record Receipt() implements SessionRequest {}

  @CommandType(
      name = "cursor",
      example = "r2c3",
      help = "show the others where you are; it gets no reply")
  record Cursor(
      @Nullable Cell cell,
      @Nullable String holding,
      @Range(min = -1_000, max = 1_000) @Nullable Double x,
      @Range(min = -1_000, max = 1_000) @Nullable Double y,
      @Range(min = 0, max = 3) @Nullable Integer turn)
      implements SessionRequest {}

  /** It is about a replay that is being presented, and leaves nothing in the log. */
  sealed interface AboutTalk extends SessionRequest {}

  @CommandType(
      name = "present_replay",
      example = "KEY 12",
      help = "show your followers a step of the replay; without one, stop")
  record Present(
      String key,
      @Range(min = 1, max = Limits.EVENTS) @Nullable Long seq,
      @Nullable PlayerId player,
      @Range(min = -1_000, max = 1_000) @Nullable Double x,
      @Range(min = -1_000, max = 1_000) @Nullable Double y)
      implements AboutTalk {
    public Present {
      if (key.length() < 16 || key.length() > 64) {
        throw new Refusal(BAD_REQUEST, "key must be a secret of your own, of 16 to 64 characters");
      }
    }
  }

  @CommandType(name = "follow_presenter", example = "TALK", help = "hear where a presenter is")
  record Follow(String talk) implements AboutTalk {
    public Follow {
      if (!talk.matches("[0-9a-f]{12}")) {
        throw new Refusal(
            BAD_REQUEST, phrase("this is no presenter's link; check that it is whole"));
      }
    }
  }
}
