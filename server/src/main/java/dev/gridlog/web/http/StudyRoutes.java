package dev.gridlog.web.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.SlowWork;
import dev.gridlog.node.Node;
import dev.gridlog.state.GameType;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.Log;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.IOException;
import java.util.function.Supplier;

/** A game's review, a Daily's rank, and booklets. */
public record StudyRoutes(Supplier<Node> node, Guard guard) {
  public void addTo(RoutesConfig routes) {
    routes.get("/api/sessions/{id}/review", guard.around(this::review));
    routes.get("/api/sessions/{id}/rank", guard.around(this::rank));
    routes.post("/api/games/{game}/booklet", guard.around(this::booklet));
  }

  private void review(Context http, Quota quota) {
    Replies.json(http, node.get().reviews().of(http.pathParam("id"), quota));
  }

  private void rank(Context http, Quota quota) {
    Log log = node.get().directory().find(http.pathParam("id"), quota).join();
    SessionState state = node.get().cache().ask(log, it -> it).join();
    Replies.answer(http, node.get().ranks().of(state).join());
  }

  private void booklet(Context http, Quota quota) throws IOException {
    ObjectNode request = Replies.jsonBody(http);
    GameType game = node.get().games().named(http.pathParam("game"));
    byte[] pdf =
        SlowWork.start(
                limit -> game.plugin().booklet(request, limit),
                Limits.BOOKLET_MILLIS,
                node.get().environment(),
                quota)
            .join();
    http.contentType("application/pdf")
        .header(Header.CONTENT_DISPOSITION, "attachment; filename=\"" + game.name() + ".pdf\"")
        .result(pdf);
  }
}
