package dev.gridlog.web.http;

import static dev.gridlog.web.http.Replies.answer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.game.GamePlugin;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.SlowWork;
import dev.gridlog.node.Node;
import dev.gridlog.state.GameType;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** The routes that ask the plug-ins, and need no session. */
record GameRoutes(Supplier<Node> node, Guard guard) {
  void addTo(RoutesConfig routes) {
    routes.get("/api/games", guard.around(this::list));
    routes.post("/api/games/{game}/inspect", guard.around(this::inspect));
    routes.post("/api/games/{game}/booklet", guard.around(this::booklet));
  }

  private void list(Context http, Quota quota) {
    answer(http, Map.of("games", node.get().games().all().stream().map(GameType::name).toList()));
  }

  private void inspect(Context http, Quota quota) throws IOException {
    ObjectNode request = Requests.jsonBody(http);
    GamePlugin plugin = gameOf(http).plugin();
    answer(http, slowly(limit -> plugin.inspect(request, limit), Limits.INSPECTION_MILLIS, quota));
  }

  private void booklet(Context http, Quota quota) throws IOException {
    ObjectNode request = Requests.jsonBody(http);
    GameType game = gameOf(http);
    byte[] pdf =
        slowly(limit -> game.plugin().booklet(request, limit), Limits.BOOKLET_MILLIS, quota);
    Replies.asFile(http, game.name() + ".pdf").contentType("application/pdf").result(pdf);
  }

  private GameType gameOf(Context http) {
    return node.get().games().named(http.pathParam("game"));
  }

  private <T> T slowly(Function<TimeLimit, T> work, long millis, Quota quota) {
    return SlowWork.start(work, millis, node.get().environment(), quota).join();
  }
}
