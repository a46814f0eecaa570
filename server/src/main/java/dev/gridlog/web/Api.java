package dev.gridlog.web;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.web.Replies.answer;

import dev.gridlog.limits.Crowd;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Wire;
import dev.gridlog.replay.Recording;
import dev.gridlog.replay.SaveFile;
import dev.gridlog.session.Failures;
import dev.gridlog.session.Sessions;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** The HTTP routes that answer in JSON. */
final class Api {
  /** A route, which is told what its caller may still ask for. */
  @FunctionalInterface
  private interface Route {
    void handle(Context http, Quota quota) throws Exception;
  }

  private final Supplier<Sessions> sessions;
  private final WebServer.Settings settings;
  private final Clients clients;
  private final Origins origins;
  private final Crowd calls;

  Api(Supplier<Sessions> sessions, WebServer.Settings settings, Clients clients) {
    this.sessions = sessions;
    this.settings = settings;
    this.clients = clients;
    this.origins = new Origins(settings.allowedOrigins());
    this.calls =
        clients.newCrowd(
            "API calls under way", Limits.HTTP_CALLS_AT_ONCE, Limits.HTTP_CALLS_PER_ADDRESS);
  }

  void addTo(RoutesConfig routes) {
    routes.before("/api/*", this::shareWithListedSites);
    routes.options("/api/*", http -> http.status(HttpStatus.NO_CONTENT));
    routes.post("/api/sessions", guarded(this::create));
    routes.get("/api/sessions/{id}", guarded(this::look));
    routes.delete("/api/sessions/{id}", guarded(this::delete));
    routes.get("/api/sessions/{id}/replay", guarded(this::replay));
    routes.get("/api/sessions/{id}/export", guarded(this::export));
    routes.post("/api/sessions/{id}/fork", guarded(this::fork));
    routes.post("/api/import", guarded(this::load));
    routes.post("/api/games/{game}/inspect", guarded(this::inspect));
    routes.get(
        "/api/lobby",
        guarded((http, quota) -> answer(http, HttpStatus.OK, sessions.get().lobby())));
    routes.get(
        "/api/lan", guarded((http, quota) -> answer(http, Invitations.lan(http, settings.host()))));
    routes.post(
        "/api/qr",
        guarded((http, quota) -> answer(http, Invitations.qrCode(Replies.jsonBody(http)))));
    routes.get(
        "/api/schema.json",
        http -> http.contentType("application/schema+json").result(Wire.schema()));
    routes.get("/healthz", this::health);
    routes.exception(
        IOException.class,
        (thrown, http) -> Replies.refuse(http, new Refusal(BAD_REQUEST, "the request broke off")));
    routes.exception(
        Exception.class, (thrown, http) -> Replies.refuse(http, Failures.refusalFor(thrown)));
  }

  private void shareWithListedSites(Context http) {
    String origin = http.header(Header.ORIGIN);
    if (origin != null && origins.isListed(origin)) {
      http.header(Header.ACCESS_CONTROL_ALLOW_ORIGIN, origin)
          .header(Header.ACCESS_CONTROL_ALLOW_METHODS, "GET, POST, DELETE")
          .header(Header.ACCESS_CONTROL_ALLOW_HEADERS, "Authorization, Content-Type");
    }
  }

  private Handler guarded(Route route) {
    return http -> {
      if (!http.method().equals(HandlerType.GET)) {
        origins.requireOwn(http.header(Header.ORIGIN), http.header(Header.HOST));
      }
      String address =
          clients.addressOf(
              http.req().getRemoteAddr(),
              Collections.list(http.req().getHeaders(Clients.FORWARDED_FOR)));
      Quota quota = clients.quotaOf(address);
      quota.httpCalls.take();
      calls.enter(address);
      try {
        route.handle(http, quota);
      } finally {
        calls.leave(address);
      }
    };
  }

  private void create(Context http, Quota quota) throws IOException {
    answer(http, HttpStatus.CREATED, sessions.get().create(Replies.jsonBody(http), quota));
  }

  private void look(Context http, Quota quota) {
    Long seq = Replies.seqParameter(http);
    answer(
        http,
        HttpStatus.OK,
        seq == null
            ? sessions.get().look(id(http), quota)
            : sessions.get().archive(quota).stateAt(id(http), seq));
  }

  private void delete(Context http, Quota quota) {
    String token =
        Objects.toString(http.header(Header.AUTHORIZATION), "").replaceFirst("(?i)^bearer +", "");
    sessions.get().archive(quota).delete(id(http), token).join();
    http.status(HttpStatus.NO_CONTENT);
  }

  private void replay(Context http, Quota quota) throws IOException {
    try (Recording recording = sessions.get().archive(quota).replay(id(http), 1, null).join()) {
      Replies.stream(
          http,
          () ->
              recording
                  .next()
                  .thenApply(frames -> frames.stream().map(Recording.Frame::line).toList()));
    }
  }

  private void export(Context http, Quota quota) throws IOException {
    SaveFile file = sessions.get().archive(quota).export(id(http)).join();
    http.header(Header.CONTENT_DISPOSITION, "attachment; filename=\"" + file.game() + ".gridlog\"");
    Replies.stream(http, file::next);
  }

  private void fork(Context http, Quota quota) {
    answer(
        http,
        HttpStatus.CREATED,
        sessions.get().archive(quota).fork(id(http), Replies.seqParameter(http)));
  }

  private void load(Context http, Quota quota) throws IOException {
    answer(
        http,
        HttpStatus.CREATED,
        sessions
            .get()
            .archive(quota)
            .load(http.req().getInputStream(), http.req().getContentLengthLong()));
  }

  private void inspect(Context http, Quota quota) throws IOException {
    answer(
        http,
        HttpStatus.OK,
        sessions.get().inspect(http.pathParam("game"), Replies.jsonBody(http), quota));
  }

  private void health(Context http) {
    answer(
        http, HttpStatus.OK, sessions.get().checkHealth().thenApply(ok -> Map.of("status", "ok")));
  }

  private static String id(Context http) {
    return http.pathParam("id");
  }
}
