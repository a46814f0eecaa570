package dev.gridlog.web;

import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.protocol.ErrorCode;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage.Refused;
import dev.gridlog.protocol.Wire;
import dev.gridlog.session.Failures;
import dev.gridlog.session.Limits;
import dev.gridlog.session.Sessions;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The HTTP routes that answer in JSON. */
final class Api {
  private final Sessions sessions;

  Api(Sessions sessions) {
    this.sessions = sessions;
  }

  void addTo(RoutesConfig routes) {
    routes.post("/api/sessions", this::create);
    routes.get("/api/sessions/{id}", this::look);
    routes.get("/healthz", this::health);
    routes.exception(Exception.class, (thrown, http) -> refuse(http, Failures.refusalFor(thrown)));
  }

  private void create(Context http) throws IOException {
    if (Origins.isForeign(http.header(Header.ORIGIN), http.header(Header.HOST))) {
      throw Origins.refusal();
    }
    answer(http, HttpStatus.CREATED, sessions.create(body(http)).thenApply(Api::json));
  }

  private void look(Context http) {
    if (!http.queryParamMap().isEmpty()) {
      throw new Refusal(ErrorCode.BAD_REQUEST, "this route takes no query parameters");
    }
    answer(http, HttpStatus.OK, sessions.look(http.pathParam("id")).thenApply(Wire::encode));
  }

  private void health(Context http) {
    answer(
        http, HttpStatus.OK, sessions.checkHealth().thenApply(ok -> json(Map.of("status", "ok"))));
  }

  /** Reads JSON whatever the Content-Type says, since curl calls it a form by default. */
  private static ObjectNode body(Context http) throws IOException {
    byte[] body = http.bodyInputStream().readNBytes(Limits.MESSAGE_BYTES + 1);
    if (body.length > Limits.MESSAGE_BYTES) {
      throw new Refusal(
          TOO_LARGE, "the body holds " + Limits.MESSAGE_BYTES / 1024 + " KiB at most");
    }
    return Wire.decodeObject(body);
  }

  private static byte[] json(Object value) {
    return Wire.tree(value).toString().getBytes(UTF_8);
  }

  /** Waits on the request's own thread, so that no session or store thread writes to a socket. */
  private static void answer(Context http, HttpStatus status, CompletableFuture<byte[]> json) {
    send(http, status, json.join());
  }

  static void refuse(Context http, Refusal refusal) {
    send(http, statusOf(refusal.code()), Wire.encode(Refused.of(null, refusal)));
  }

  private static void send(Context http, HttpStatus status, byte[] json) {
    http.status(status)
        .contentType(ContentType.APPLICATION_JSON)
        .header(Header.CACHE_CONTROL, "no-store")
        .result(json);
  }

  private static HttpStatus statusOf(ErrorCode code) {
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
