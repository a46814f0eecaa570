package dev.gridlog.web.http;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.web.http.Replies.answer;
import static dev.gridlog.web.http.Requests.id;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.archive.save.SaveLines;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.command.Field;
import dev.gridlog.game.command.Form;
import dev.gridlog.limits.Quota;
import dev.gridlog.node.Node;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Route;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.Log;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The routes that start, find, rank and delete sessions. */
record SessionRoutes(Supplier<Node> node, Guard guard) {
  private record NewSession(String game, @Nullable ObjectNode options) {}

  private static final Form<NewSession> NEW_SESSION = Form.of("a new session", NewSession.class);

  void addTo(RoutesConfig routes) {
    routes.post("/api/sessions", guard.around(this::create));
    routes.post("/api/import", guard.around(this::importSave));
    routes.post("/api/sessions/{id}/fork", guard.around(this::fork));
    routes.post("/api/sessions/{id}/ghost", guard.around(this::challengeGhost));
    routes.head("/api/sessions/{id}", guard.around(this::findRoute));
    routes.delete("/api/sessions/{id}", guard.around(this::delete));
    routes.get("/api/sessions/{id}/rank", guard.around(this::rank));
    routes.post("/api/sessions/{id}/code", guard.around(this::renewCode));
    routes.get("/api/codes/{code}", guard.around(this::findByCode));
    routes.get("/api/lobby", guard.around(this::lobby));
  }

  private void create(Context http, Quota quota) throws IOException {
    NewSession request = NEW_SESSION.read(Requests.jsonBody(http));
    created(http, node.get().directory().create(request.game(), request.options(), quota).join());
  }

  private void importSave(Context http, Quota quota) throws IOException {
    SaveLines.requireAtMost(http.req().getContentLengthLong());
    created(http, node.get().copies().load(http.req().getInputStream(), quota));
  }

  private void fork(Context http, Quota quota) {
    created(http, node.get().copies().fork(id(http), Requests.onlySeq(http), quota));
  }

  private void challengeGhost(Context http, Quota quota) {
    String player = String.valueOf(http.queryParam("player"));
    if (Requests.hasParameterOtherThan(http, "player", "seq")) {
      throw new Refusal(BAD_REQUEST, "the query parameters of this route are player and seq");
    } else if (!player.matches(Field.PLAYER)) {
      throw new Refusal(BAD_REQUEST, "player must be a player, like \"p1\"");
    }
    created(
        http,
        node.get().ghosts().challenge(id(http), PlayerId.parse(player), Requests.seq(http), quota));
  }

  private static void created(Context http, Log log) {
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

  private void delete(Context http, Quota quota) {
    String token =
        Objects.toString(http.header(Header.AUTHORIZATION), "").replaceFirst("(?i)^bearer +", "");
    node.get().eraser().delete(id(http), token, quota);
    http.status(HttpStatus.NO_CONTENT);
  }

  private void rank(Context http, Quota quota) {
    Log log = node.get().directory().find(id(http), quota).join();
    SessionState state = node.get().cache().ask(log, it -> it).join();
    answer(http, node.get().ranks().of(state).join());
  }

  private void renewCode(Context http, Quota quota) {
    answer(http, node.get().codes().renew(id(http), quota));
  }

  private void findByCode(Context http, Quota quota) {
    answer(http, Map.of("session", node.get().codes().find(http.pathParam("code"), quota)));
  }

  private void lobby(Context http, Quota quota) {
    answer(http, Map.of("sessions", node.get().lobby().list()));
  }
}
