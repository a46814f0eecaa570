package dev.gridlog.web.http;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.Phrase.phrase;
import static dev.gridlog.web.http.Replies.answer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.archive.Recording;
import dev.gridlog.archive.ReplayStart;
import dev.gridlog.archive.save.SaveLines;
import dev.gridlog.archive.save.SaveWriter;
import dev.gridlog.connection.ProtocolSchema;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.command.Form;
import dev.gridlog.game.text.TextFile;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.SlowWork;
import dev.gridlog.node.Node;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Route;
import dev.gridlog.session.Failures;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.state.GameType;
import dev.gridlog.store.Log;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The HTTP routes that answer in JSON. */
public final class Api {
  private record NewSession(String game, @Nullable ObjectNode options) {}

  private static final Form<NewSession> NEW_SESSION = Form.of("a new session", NewSession.class);

  private final Supplier<Node> node;
  private final Settings settings;
  private final Guard guard;
  private @Nullable String schema;

  public Api(Supplier<Node> node, Settings settings, Guard guard) {
    this.node = node;
    this.settings = settings;
    this.guard = guard;
  }

  public void addTo(JavalinConfig config) {
    new Origins(settings.allowedOrigins()).shareWith(config);
    RoutesConfig routes = config.routes;
    routes.options("/api/*", http -> http.status(HttpStatus.NO_CONTENT));
    routes.post("/api/sessions", guarded(this::create));
    routes.get("/api/sessions/{id}", guarded(this::look));
    routes.head("/api/sessions/{id}", guarded(this::findRoute));
    routes.delete("/api/sessions/{id}", guarded(this::delete));
    routes.get("/api/sessions/{id}/replay", guarded(this::replay));
    routes.get("/api/sessions/{id}/replay/start", guarded(this::replayStart));
    routes.get("/api/sessions/{id}/export", guarded(this::export));
    routes.post("/api/sessions/{id}/fork", guarded(this::fork));
    routes.post("/api/import", guarded(this::load));
    routes.post("/api/games/{game}/inspect", guarded(this::inspect));
    routes.get(
        "/api/lobby",
        guarded((http, quota) -> answer(http, Map.of("sessions", node.get().lobby().list()))));
    routes.get("/api/games", guarded(this::games));
    routes.get("/api/create-key", guarded(this::checkKey));
    routes.post(
        "/api/text",
        guarded(
            (http, quota) -> answer(http, Map.of("text", TextFile.decode(Replies.body(http))))));
    routes.get(
        "/api/lan", guarded((http, quota) -> answer(http, Invitations.lan(http, settings.host()))));
    routes.post(
        "/api/qr",
        guarded((http, quota) -> answer(http, Invitations.qrCode(Replies.jsonBody(http)))));
    routes.get("/api/schema.json", this::schema);
    routes.get("/healthz", this::health);
    routes.exception(
        IOException.class,
        (thrown, http) ->
            Replies.refuse(http, new Refusal(BAD_REQUEST, phrase("the request broke off"))));
    routes.exception(
        Exception.class, (thrown, http) -> Replies.refuse(http, Failures.refusalFor(thrown)));
  }

  private Handler guarded(Guard.Route route) {
    return guard.around(route);
  }

  private void create(Context http, Quota quota) throws IOException {
    NewSession request = NEW_SESSION.read(Replies.jsonBody(http));
    created(http, node.get().directory().create(request.game(), request.options(), quota).join());
  }

  static void created(Context http, Log log) {
    giveRoute(http, log);
    answer(http, HttpStatus.CREATED, SessionDirectory.Ids.of(log));
  }

  /** It reads no log, so any node can answer it at no cost to the game. */
  private void findRoute(Context http, Quota quota) {
    giveRoute(http, node.get().directory().find(id(http), quota).join());
  }

  private static void giveRoute(Context http, Log log) {
    http.header(Route.HEADER, Route.of(log.watchId()));
  }

  private void look(Context http, Quota quota) {
    answer(http, node.get().replays().stateAt(id(http), Replies.seqParameter(http), quota).join());
  }

  private void delete(Context http, Quota quota) {
    String token =
        Objects.toString(http.header(Header.AUTHORIZATION), "").replaceFirst("(?i)^bearer +", "");
    node.get().eraser().delete(id(http), token, quota);
    http.status(HttpStatus.NO_CONTENT);
  }

  private void replay(Context http, Quota quota) throws IOException {
    try (Recording recording = node.get().replays().replay(id(http), 1, null, quota).join()) {
      http.header(Replies.HORIZON, Long.toString(recording.to()));
      Replies.stream(
          http,
          () ->
              recording
                  .next()
                  .thenApply(frames -> frames.stream().map(Recording.Frame::line).toList()));
    }
  }

  private void replayStart(Context http, Quota quota) {
    ReplayStart start = node.get().replays().start(id(http), quota).join();
    http.header(Replies.HEAD, Long.toString(start.head()));
    Replies.lines(http, start.lines());
  }

  private void export(Context http, Quota quota) throws IOException {
    SaveWriter file = node.get().replays().export(id(http), quota).join();
    http.header(Header.CONTENT_DISPOSITION, "attachment; filename=\"" + file.game() + ".gridlog\"");
    Replies.stream(http, file::next);
  }

  private void fork(Context http, Quota quota) {
    created(http, node.get().copies().fork(id(http), Replies.seqParameter(http), quota));
  }

  private void load(Context http, Quota quota) throws IOException {
    SaveLines.requireAtMost(http.req().getContentLengthLong());
    created(http, node.get().copies().load(http.req().getInputStream(), quota));
  }

  private void inspect(Context http, Quota quota) throws IOException {
    ObjectNode request = Replies.jsonBody(http);
    GamePlugin plugin = node.get().games().named(http.pathParam("game")).plugin();
    answer(
        http,
        SlowWork.start(
                limit -> plugin.inspect(request, limit),
                Limits.INSPECTION_MILLIS,
                node.get().environment(),
                quota)
            .join());
  }

  private void games(Context http, Quota quota) {
    answer(http, Map.of("games", node.get().games().all().stream().map(GameType::name).toList()));
  }

  private void checkKey(Context http, Quota quota) {
    quota.requireMayCreate();
    http.status(HttpStatus.NO_CONTENT);
  }

  private void health(Context http) {
    node.get().store().health().get().join();
    answer(http, Map.of("status", "ok"));
  }

  /** Made when it is first asked for, which spares every start the time. */
  private synchronized void schema(Context http) {
    schema = schema != null ? schema : ProtocolSchema.of(node.get().games()).toPrettyString();
    http.contentType("application/schema+json").result(schema);
  }

  private static String id(Context http) {
    return http.pathParam("id");
  }
}
