package dev.gridlog.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridlog.archive.HistoryWriter;
import dev.gridlog.archive.Recording;
import dev.gridlog.limits.Quota;
import dev.gridlog.node.Node;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;

/** {@code history.csv}. It is made from the replay, so it holds nothing that the replay hides. */
public record HistoryRoute(Supplier<Node> node, Guard guard) {
  public void addTo(RoutesConfig routes) {
    routes.get("/api/sessions/{id}/history.csv", guard.around(this::send));
  }

  private void send(Context http, Quota quota) throws IOException {
    try (Recording recording =
        node.get().replays().replay(http.pathParam("id"), 1, null, quota).join()) {
      HistoryWriter file = new HistoryWriter(recording, node.get().games());
      String rows = file.next().join();
      http.contentType("text/csv; charset=utf-8")
          .header(Header.CACHE_CONTROL, "no-store")
          .header(Header.CONTENT_DISPOSITION, "attachment; filename=\"" + file.game() + ".csv\"");
      OutputStream out = http.res().getOutputStream();
      try {
        for (; !rows.isEmpty(); rows = file.next().join()) {
          out.write(rows.getBytes(UTF_8));
        }
      } catch (IOException | CompletionException failure) {
        // A broken connection keeps a part from passing for the whole.
        ServletContextRequest.getServletContextRequest(http.req())
            .getServletChannel()
            .abort(failure);
      }
    }
  }
}
