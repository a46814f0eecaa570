package dev.gridlog.web.http;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;

import dev.gridlog.game.PlayerId;
import dev.gridlog.game.command.Field;
import dev.gridlog.limits.Quota;
import dev.gridlog.node.Node;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Route;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The big screen's short codes, and games against a ghost. */
public record EveningRoutes(Supplier<Node> node, Guard guard) {
  public void addTo(RoutesConfig routes) {
    routes.post(
        "/api/sessions/{id}/code",
        guard.around(
            (http, quota) ->
                Replies.answer(http, node.get().codes().renew(http.pathParam("id"), quota))));
    routes.get(
        "/api/codes/{code}",
        guard.around(
            (http, quota) ->
                Replies.answer(
                    http,
                    Map.of("session", node.get().codes().find(http.pathParam("code"), quota)))));
    routes.post("/api/sessions/{id}/ghost", guard.around(this::challenge));
  }

  private void challenge(Context http, Quota quota) {
    String player = String.valueOf(http.queryParam("player"));
    if (!Set.of("player", "seq", Route.PARAMETER).containsAll(http.queryParamMap().keySet())) {
      throw new Refusal(BAD_REQUEST, "the query parameters of this route are player and seq");
    } else if (!player.matches(Field.PLAYER)) {
      throw new Refusal(BAD_REQUEST, "player must be a player, like \"p1\"");
    }
    Api.created(
        http,
        node.get()
            .ghosts()
            .challenge(
                http.pathParam("id"), PlayerId.parse(player), Replies.seqAmongOthers(http), quota));
  }
}
