package dev.gridlog.web.http;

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
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;

/**
 * How the API answers. It waits on the request's own thread, so that no session or store thread
 * writes to a socket.
 */
public final class Replies {
  /** Headers: the seq of a log's newest event, and of its replay's last frame. */
  static final String HEAD = "Gridlog-Head";

  static final String HORIZON = "Gridlog-Horizon";

  private static final String JSON_LINES = "application/x-ndjson";

  private Replies() {}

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
    return lines.isEmpty() ? new byte[0] : (String.join("\n", lines) + "\n").getBytes(UTF_8);
  }

  /** Sends JSON Lines as they come, until {@code next} gives none. */
  static void streamLines(Context http, Supplier<CompletableFuture<List<String>>> next)
      throws IOException {
    Supplier<byte[]> parts = () -> bytesOf(next.get().join());
    stream(http, JSON_LINES, parts.get(), parts);
  }

  /** Sends parts until one is empty. The caller gets the first, while it can still refuse. */
  static void stream(Context http, String type, byte[] first, Supplier<byte[]> next)
      throws IOException {
    http.contentType(type).header(Header.CACHE_CONTROL, "no-store");
    OutputStream out = http.res().getOutputStream();
    try {
      for (byte[] part = first; part.length > 0; part = next.get()) {
        out.write(part);
      }
    } catch (IOException | CompletionException failure) {
      // Too late for an error status. A broken connection keeps a part from passing for the whole.
      ServletContextRequest.getServletContextRequest(http.req()).getServletChannel().abort(failure);
    }
  }

  /** Has a browser save the answer under this name. */
  static Context asFile(Context http, String name) {
    return http.header(Header.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"");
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
