package dev.gridlog.web.http;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static dev.gridlog.protocol.Phrase.phrase;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Route;
import dev.gridlog.protocol.Wire;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what a call brings. Each method throws a {@link Refusal} for what it cannot read. */
final class Requests {
  private Requests() {}

  /** The session id or watch id in the path. */
  static String id(Context http) {
    return http.pathParam("id");
  }

  /** Reads a body whatever the Content-Type says, since curl calls it a form by default. */
  static ObjectNode jsonBody(Context http) throws IOException {
    return Wire.decodeObject(body(http));
  }

  static byte[] body(Context http) throws IOException {
    byte[] body = http.bodyInputStream().readNBytes(Limits.MESSAGE_BYTES + 1);
    if (body.length > Limits.MESSAGE_BYTES) {
      throw new Refusal(
          TOO_LARGE,
          phrase("the body holds {most} KiB at most // of a request", Limits.MESSAGE_BYTES / 1024));
    }
    return body;
  }

  /** A mistyped name must not pass for a parameter that was left out. */
  static boolean hasParameterOtherThan(Context http, String... names) {
    return http.queryParamMap().keySet().stream()
        .anyMatch(name -> !name.equals(Route.PARAMETER) && !List.of(names).contains(name));
  }

  /** The {@code seq} parameter, if any. */
  static @Nullable Long seq(Context http) {
    String seq = http.queryParam("seq");
    if (seq != null && !seq.matches("\\d{1,18}")) {
      throw new Refusal(BAD_REQUEST, phrase("seq must be a whole number, 1 or more"));
    }
    return seq == null ? null : Long.valueOf(seq);
  }

  /** The same, for a route that has no other parameter. */
  static @Nullable Long onlySeq(Context http) {
    if (hasParameterOtherThan(http, "seq")) {
      throw new Refusal(BAD_REQUEST, phrase("the only query parameter of this route is seq"));
    }
    return seq(http);
  }
}
