package dev.gridlog.web.http;

import static dev.gridlog.web.http.Replies.answer;

import dev.gridlog.limits.Quota;
import dev.gridlog.node.Node;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Map;
import java.util.function.Supplier;

/** The routes of uploaded pictures. */
record PictureRoutes(Supplier<Node> node, Guard guard) {
  void addTo(RoutesConfig routes) {
    routes.get("/api/pictures", guard.around(this::offer));
    routes.post("/api/pictures", guard.around(this::upload));
    routes.get("/api/pictures/{picture}", guard.around(this::send));
  }

  private void offer(Context http, Quota quota) {
    answer(http, Map.of("uploads", node.get().pictures().takesUploads()));
  }

  private void upload(Context http, Quota quota) throws IOException {
    long statedBytes = http.req().getContentLengthLong();
    answer(
        http,
        HttpStatus.CREATED,
        node.get().pictures().upload(http.req().getInputStream(), statedBytes, quota));
  }

  /** Its id is made from its bytes, so a browser may keep it. No shared cache may. */
  private void send(Context http, Quota quota) {
    byte[] jpeg = node.get().pictures().jpegOf(http.pathParam("picture"), quota);
    http.contentType(ContentType.IMAGE_JPEG)
        .header(Header.CACHE_CONTROL, "private, max-age=31536000, immutable")
        .result(jpeg);
  }
}
