package dev.gridlog.web.http;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.BAD_TOKEN;
import static dev.gridlog.protocol.ErrorCode.BUSY;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.ErrorCode.RATE_LIMITED;
import static dev.gridlog.protocol.ErrorCode.SERVER_ERROR;
import static dev.gridlog.protocol.ErrorCode.SESSION_FULL;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.limits.Limits;
import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Route;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.jspecify.annotations.Nullable;

/**
 * How the API reads bodies and answers. It waits on the request's own thread, so that no session or
 * store thread writes to a socket.
 */
public final class Replies {
  /** Headers: the seq of a log's newest event, and of its replay's last frame. */
  static final String HEAD = "Gridlog-Head";

  static final String HORIZON = "Gridlog-Horizon";

  private static final String JSON_LINES = "application/x-ndjson";

  private Replies() {}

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

  /** The {@code seq} parameter, if any. A mistyped name must not pass for none. */
  static @Nullable Long seqParameter(Context http) {
    if (!Set.of("seq", Route.PARAMETER).containsAll(http.queryParamMap().keySet())) {
      throw new Refusal(BAD_REQUEST, phrase("the only query parameter of this route is seq"));
    }
    return seqAmongOthers(http);
  }

  static @Nullable Long seqAmongOthers(Context http) {
    String seq = http.queryParam("seq");
    if (seq != null && !seq.matches("\\d{1,18}")) {
      throw new Refusal(BAD_REQUEST, phrase("seq must be a whole number, 1 or more"));
    }
    return seq == null ? null : Long.valueOf(seq);
  }

  static void answer(Context http, Object value) {
    answer(http, HttpStatus.OK, value);
  }

  static void answer(Context http, HttpStatus status, Object value) {
    send(http, status, Wire.tree(value).toString().getBytes(UTF_8));
  }

  static void json(Context http, String json) {
    send(http, HttpStatus.OK, json.getBytes(UTF_8));
  }

  static void lines(Context http, List<String> lines) {
    http.contentType(JSON_LINES).header(Header.CACHE_CONTROL, "no-store").result(bytesOf(lines));
  }

  private static byte[] bytesOf(List<String> lines) {
    return (String.join("\n", lines) + "\n").getBytes(UTF_8);
  }

  /** Sends JSON Lines as they come, until {@code next} gives none. */
  static void stream(Context http, Supplier<CompletableFuture<List<String>>> next)
      throws IOException {
    List<String> lines = next.get().join();
    http.contentType(JSON_LINES).header(Header.CACHE_CONTROL, "no-store");
    OutputStream out = http.res().getOutputStream();
    try {
      for (; !lines.isEmpty(); lines = next.get().join()) {
        out.write(bytesOf(lines));
      }
    } catch (IOException | CompletionException failure) {
      // Too late for an error status. A broken connection keeps a part from passing for the whole.
      ServletContextRequest.getServletContextRequest(http.req()).getServletChannel().abort(failure);
    }
  }

  public static void refuse(Context http, Refusal refusal) {
    send(http, statusOf(refusal.code()), Wire.encode(ServerMessage.Refused.of(null, refusal)));
  }

  private static void send(Context http, HttpStatus status, byte[] json) {
    http.status(status)
        .contentType(ContentType.APPLICATION_JSON)
        .header(Header.CACHE_CONTROL, "no-store")
        .result(json);
  }

  public static HttpStatus statusOf(ErrorCode code) {
    return switch (code) {
      case FORBIDDEN, BAD_TOKEN -> HttpStatus.FORBIDDEN;
      case NOT_FOUND -> HttpStatus.NOT_FOUND;
      case WRONG_PHASE, SESSION_FULL -> HttpStatus.CONFLICT;
      case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
      case RATE_LIMITED -> HttpStatus.TOO_MANY_REQUESTS;
      case UNAVAILABLE, BUSY -> HttpStatus.SERVICE_UNAVAILABLE;
      case SERVER_ERROR -> HttpStatus.INTERNAL_SERVER_ERROR;
      default -> HttpStatus.BAD_REQUEST;
    };
  }
}
