package dev.gridlog.web;

import static dev.gridlog.web.Replies.answer;

import dev.gridlog.protocol.Wire;
import dev.gridlog.session.Archive;
import dev.gridlog.session.Failures;
import dev.gridlog.session.Limits;
import dev.gridlog.session.Recording;
import dev.gridlog.session.SaveFile;
import dev.gridlog.session.Sessions;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;

/** The HTTP routes that answer in JSON. */
final class Api {
  private final Sessions sessions;
  private final Archive archive;
  private final WebServer.Settings settings;

  Api(Sessions sessions, WebServer.Settings settings) {
    this.settings = settings;
    this.sessions = sessions;
    this.archive = sessions.archive();
  }

  void addTo(RoutesConfig routes) {
    routes.post("/api/sessions", fromThisSite(this::create));
    routes.get("/api/sessions/{id}", this::look);
    routes.delete("/api/sessions/{id}", fromThisSite(this::delete));
    routes.get("/api/sessions/{id}/replay", this::replay);
    routes.get("/api/sessions/{id}/export", this::export);
    routes.post("/api/sessions/{id}/fork", fromThisSite(this::fork));
    routes.post("/api/import", fromThisSite(this::load));
    routes.post("/api/games/{game}/inspect", fromThisSite(this::inspect));
    routes.get(
        "/api/schema.json",
        http -> http.contentType("application/schema+json").result(Wire.schema()));
    routes.get("/api/lobby", http -> answer(http, HttpStatus.OK, sessions.lobby()));
    routes.get("/api/lan", http -> Replies.answer(http, Invitations.lan(http, settings.host())));
    routes.post(
        "/api/qr",
        fromThisSite(http -> Replies.answer(http, Invitations.qrCode(Replies.jsonBody(http)))));
    routes.get("/healthz", this::health);
    routes.exception(
        Exception.class, (thrown, http) -> Replies.refuse(http, Failures.refusalFor(thrown)));
  }

  private static Handler fromThisSite(Handler route) {
    return http -> {
      if (Origins.isForeign(http.header(Header.ORIGIN), http.header(Header.HOST))) {
        throw Origins.refusal();
      }
      route.handle(http);
    };
  }

  private void create(Context http) throws IOException {
    answer(http, HttpStatus.CREATED, sessions.create(Replies.jsonBody(http)));
  }

  private void look(Context http) {
    Long seq = Replies.seqParameter(http);
    answer(
        http,
        HttpStatus.OK,
        seq == null ? sessions.look(id(http)) : archive.stateAt(id(http), seq));
  }

  private void delete(Context http) {
    String token =
        Objects.toString(http.header(Header.AUTHORIZATION), "").replaceFirst("(?i)^bearer +", "");
    archive.delete(id(http), token).join();
    http.status(HttpStatus.NO_CONTENT);
  }

  private void replay(Context http) throws IOException {
    Recording recording = archive.replay(id(http), 1, null).join();
    Replies.stream(
        http, () -> recording.next().thenApply(frames -> frames.stream().map(Wire::line).toList()));
  }

  private void export(Context http) throws IOException {
    SaveFile file = archive.export(id(http)).join();
    http.header(Header.CONTENT_DISPOSITION, "attachment; filename=\"" + file.game() + ".gridlog\"");
    Replies.stream(http, file::next);
  }

  private void fork(Context http) {
    answer(http, HttpStatus.CREATED, archive.fork(id(http), Replies.seqParameter(http)));
  }

  private void load(Context http) throws IOException {
    answer(http, HttpStatus.CREATED, archive.load(Replies.body(http, Limits.SAVE_FILE_BYTES)));
  }

  private void inspect(Context http) throws IOException {
    answer(http, HttpStatus.OK, sessions.inspect(http.pathParam("game"), Replies.jsonBody(http)));
  }

  private void health(Context http) {
    answer(http, HttpStatus.OK, sessions.checkHealth().thenApply(ok -> Map.of("status", "ok")));
  }

  private static String id(Context http) {
    return http.pathParam("id");
  }
}
