package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import dev.gridlog.game.Fields;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.RequestId;
import dev.gridlog.table.UserText;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a {@code create}, {@code join} or {@code watch} asks to be let in.
 *
 * @param name for a new seat
 * @param token for an old one
 * @param since the last diff that the client has, or 0
 */
record Entrance(
    @Nullable RequestId id,
    boolean asSpectator,
    @Nullable String name,
    @Nullable String token,
    long since,
    List<RequestId> pending) {

  static final String REPLAY = "replay";

  private static final Map<String, List<String>> FIELDS =
      Map.of(
          "create", List.of("game", "name", "options"),
          "join", List.of("session", "name", "token", "since", "pending"),
          "watch", List.of("session", "since"));

  /** Whether the request takes the connection out of its session, as a replay does too. */
  static boolean isOne(Request request) {
    return FIELDS.containsKey(request.type()) || request.type().equals(REPLAY);
  }

  /** Reads the request, or throws a {@link Refusal}. */
  static Entrance of(Request request) {
    Fields fields =
        new Fields(request.fields())
            .allowing(request.type(), FIELDS.getOrDefault(request.type(), List.of()));
    List<RequestId> pending = fields.optionalList("pending").stream().map(RequestId::of).toList();
    if (!pending.isEmpty() && !fields.has("token")) {
      throw new Refusal(BAD_REQUEST, "pending needs a token: ids belong to a seat");
    }
    // A seat can have secrets that the state of whoever takes it lacks.
    boolean resumes = fields.has("token") || request.type().equals("watch");
    long since = fields.has("since") ? fields.seq("since") : 0;
    return new Entrance(
        request.id(),
        request.type().equals("watch"),
        UserText.optionalName(fields),
        fields.has("token") ? fields.text("token") : null,
        resumes ? since : 0,
        pending);
  }
}
