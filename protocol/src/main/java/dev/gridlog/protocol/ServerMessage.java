package dev.gridlog.protocol;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.jspecify.annotations.Nullable;

/**
 * What the server sends. Later versions add components to these records, so read them through their
 * accessors and leave their constructors to the server.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
  @JsonSubTypes.Type(name = "welcome", value = ServerMessage.Welcome.class),
  @JsonSubTypes.Type(name = "ack", value = ServerMessage.Ack.class),
  @JsonSubTypes.Type(name = "state", value = ServerMessage.State.class),
  @JsonSubTypes.Type(name = "error", value = ServerMessage.Refused.class),
  @JsonSubTypes.Type(name = "diff", value = ServerMessage.Diff.class),
  @JsonSubTypes.Type(name = "presence", value = ServerMessage.Presence.class),
  @JsonSubTypes.Type(name = "presenter", value = ServerMessage.Presenter.class)
})
public sealed interface ServerMessage {
  int PROTOCOL_VERSION = 1;

  /** The one answer that each request gets, in the order of the requests. */
  sealed interface Reply extends ServerMessage {
    @Nullable RequestId id();
  }

  /**
   * The connection is now in a session.
   *
   * @param route the game's {@link Route}; absent from an older server
   * @param seq where the client stands; without a {@code state}, the diffs after it follow
   * @param head the newest event, so the client knows when it has caught up
   * @param applied the last of the client's {@code pending} ids that is in the log
   */
  record Welcome(
      @Nullable RequestId id,
      int protocol,
      @Nullable String session,
      String watch,
      @Nullable String route,
      String game,
      @Nullable String player,
      @Nullable String token,
      long now,
      long seq,
      long head,
      Played played,
      @Nullable RequestId applied,
      @Nullable JsonNode state)
      implements Reply {}

  /**
   * The time played up to the newest event, breaks left out.
   *
   * @param at the time of that event; absent while a copied game waits for its first player
   */
  record Played(long millis, @Nullable Long at) {}

  /**
   * The command is on disk.
   *
   * @param duplicate true if an earlier request with this id did the work, otherwise absent
   * @param text the answer to {@code help}
   */
  record Ack(@Nullable RequestId id, long seq, @Nullable Boolean duplicate, @Nullable String text)
      implements Reply {
    public Ack(@Nullable RequestId id, long seq, @Nullable Boolean duplicate) {
      this(id, seq, duplicate, null);
    }
  }

  /**
   * All that the viewer may see at {@code seq}.
   *
   * @param replay true on the first frame of a replay, which is not the reply to it
   * @param at in a replay, the time of event {@code seq}
   */
  record State(
      @Nullable RequestId id, long seq, @Nullable Boolean replay, @Nullable Long at, JsonNode state)
      implements Reply {
    public State(@Nullable RequestId id, long seq, JsonNode state) {
      this(id, seq, null, null, state);
    }
  }

  /** The {@code error} message. {@code key} and {@code values} are its {@link Phrase}. */
  record Refused(
      @Nullable RequestId id,
      ErrorCode code,
      String message,
      @Nullable String key,
      @Nullable ObjectNode values)
      implements Reply {
    public Refused(@Nullable RequestId id, ErrorCode code, String message) {
      this(id, code, message, null, null);
    }

    public static Refused of(@Nullable RequestId id, Refusal refusal) {
      Phrase said = refusal.phrase();
      return said.isVerbatim()
          ? new Refused(id, refusal.code(), refusal.getMessage())
          : new Refused(id, refusal.code(), refusal.getMessage(), said.key(), said.values());
    }
  }

  /**
   * One event, as a {@link MergePatch} from the viewer's state before it to the state after.
   *
   * @param caption in a replay, what happened, in words that follow the name of {@code by}
   * @param key with {@code values}, the caption's {@link Phrase}
   */
  record Diff(
      long seq,
      long at,
      @Nullable String by,
      String event,
      @Nullable String caption,
      @Nullable String key,
      @Nullable ObjectNode values,
      JsonNode patch)
      implements ServerMessage {
    public Diff(
        long seq,
        long at,
        @Nullable String by,
        String event,
        @Nullable String caption,
        JsonNode patch) {
      this(seq, at, by, event, caption, null, null, patch);
    }
  }

  /**
   * Whether a player is connected, where they point, and what they hold. Not part of the log.
   *
   * @param x with {@code y} and {@code turn}, where they have dragged what they hold to
   */
  record Presence(
      String player,
      boolean online,
      @Nullable String cell,
      @Nullable String holding,
      @Nullable Double x,
      @Nullable Double y,
      @Nullable Integer turn)
      implements ServerMessage {
    public Presence(
        String player, boolean online, @Nullable String cell, @Nullable String holding) {
      this(player, online, cell, holding, null, null, null);
    }
  }

  /**
   * Where the presenter of a replay is. Only they and those who follow the talk are sent it.
   *
   * @param player whose grid they show
   * @param x with {@code y}, where they point
   */
  record Presenter(
      String talk,
      boolean online,
      @Nullable Long seq,
      @Nullable String player,
      @Nullable Double x,
      @Nullable Double y)
      implements ServerMessage {}
}
