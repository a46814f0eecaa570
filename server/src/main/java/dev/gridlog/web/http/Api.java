package dev.gridlog.web.http;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.Phrase.phrase;
import static dev.gridlog.web.http.Replies.answer;

import com.google.zxing.WriterException;
import dev.gridlog.connection.ProtocolSchema;
import dev.gridlog.game.text.TextFile;
import dev.gridlog.limits.Quota;
import dev.gridlog.node.Node;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.session.Failures;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Mounts the HTTP API, and answers the routes that are about the server itself. */
public final class Api {

  private final Supplier<Node> node;
  private final Settings settings;
  private final Guard guard;
  private @Nullable String schema;

  public Api(Supplier<Node> node, Settings settings, Clients clients) {
    this.node = node;
    this.settings = settings;
    this.guard = new Guard(settings, clients);
  }

  public void addTo(JavalinConfig config) {
    new Origins(settings.allowedOrigins()).shareWith(config);
    RoutesConfig routes = config.routes;
    routes.options("/api/*", http -> http.status(HttpStatus.NO_CONTENT));
    new SessionRoutes(node, guard).addTo(routes);
    new ReplayRoutes(node, guard).addTo(routes);
    new GameRoutes(node, guard).addTo(routes);
    new PictureRoutes(node, guard).addTo(routes);
    routes.get("/api/create-key", guard.around(this::checkKey));
    routes.post("/api/text", guard.around(this::decodeText));
    routes.get("/api/lan", guard.around(this::lan));
    routes.post("/api/qr", guard.around(this::qrCode));
    routes.get("/api/schema.json", this::schema);
    routes.get("/healthz", this::health);
    routes.exception(
        IOException.class,
        (thrown, http) ->
            Replies.refuse(http, new Refusal(BAD_REQUEST, phrase("the request broke off"))));
    routes.exception(
        Exception.class, (thrown, http) -> Replies.refuse(http, Failures.refusalFor(thrown)));
  }

  private void decodeText(Context http, Quota quota) throws IOException {
    answer(http, Map.of("text", TextFile.decode(Requests.body(http))));
  }

  private void lan(Context http, Quota quota) throws IOException {
    answer(http, Invitations.lan(http, settings.host()));
  }

  private void qrCode(Context http, Quota quota) throws IOException, WriterException {
    answer(http, Invitations.qrCode(Requests.jsonBody(http)));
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
}
