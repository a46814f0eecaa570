package dev.gridlog.web;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.gridlog.limits.Limits;
import dev.gridlog.node.Node;
import dev.gridlog.web.http.Api;
import dev.gridlog.web.http.Clients;
import dev.gridlog.web.http.Settings;
import dev.gridlog.web.pages.Pages;
import dev.gridlog.web.socket.SocketEndpoint;
import io.javalin.Javalin;
import java.io.IOException;
import java.net.BindException;
import java.nio.channels.UnresolvedAddressException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** The listening server. */
public final class WebServer implements AutoCloseable {

  /** Nothing blocks on these. Jetty keeps some for accepting and selecting. */
  private static final int THREADS = 6 + 2 * Runtime.getRuntime().availableProcessors();

  private final Prometheus metrics = new Prometheus();
  private final GracefulHandler calls = new GracefulHandler();
  private final SocketEndpoint sockets;
  private final Javalin javalin;

  private WebServer(Supplier<Node> node, Settings settings) {
    Clients clients = new Clients(settings);
    sockets = new SocketEndpoint(node, settings, clients);
    metrics.gauge("gridlog.connections", "Open WebSockets", sockets::connections);
    metrics.gauge(
        "gridlog.sessions.live", "Sessions in use", () -> node.get().cache().keysInUse().size());
    metrics.gauge(
        "gridlog.sessions.idle",
        "Sessions that are only cached",
        () -> node.get().cache().idleKeys().size());
    metrics.gauge(
        "gridlog.sessions.bytes",
        "The heap that sessions are estimated to take",
        () -> node.get().environment().sessionMemory().used());
    metrics.gauge(
        "gridlog.traffic.bytes",
        "The heap that messages are estimated to take",
        () -> node.get().environment().trafficMemory().used());
    javalin =
        Javalin.create(
            config -> {
              config.router.contextPath = settings.basePath().isEmpty() ? "/" : settings.basePath();
              config.startup.showJavalinBanner = false;
              config.startup.showOldJavalinVersionWarning = false;
              config.startup.startupWatcherEnabled = false;
              config.jetty.threadPool = new QueuedThreadPool(THREADS, THREADS);
              config.jetty.addConnector((server, http) -> new Connector(server, http, settings));
              config.jetty.modifyServer(it -> it.insertHandler(calls));
              // In front of the servlet context, which a socket has no use for.
              config.jetty.modifyServer(it -> it.insertHandler(sockets.handler()));
              config.jetty.modifyServletContextHandler(
                  it -> it.insertHandler(new BlockingRoutes()));
              new Api(node, settings, clients).addTo(config);
              config.routes.get("/metrics", metrics::scrape);
              new Pages(node, settings, clients).addTo(config.routes);
            });
  }

  /**
   * Starts to listen.
   *
   * @param node may still be in the making, and then the first requests wait for it
   * @throws IOException with one line for the operator, if the address cannot be had
   */
  public static WebServer start(Supplier<Node> node, Settings settings) throws IOException {
    WebServer server = new WebServer(node, settings);
    try {
      server.javalin.start();
    } catch (RuntimeException e) {
      server.close();
      throw new IOException(
          "cannot listen on %s port %d: %s".formatted(settings.host(), settings.port(), reason(e)),
          e);
    }

    return server;
  }

  private static String reason(Throwable failure) {
    Throwable root = failure;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    String said = String.valueOf(root.getMessage());
    if (root instanceof UnresolvedAddressException) {
      return "there is no such host; check --host";
    }
    if (root instanceof BindException && said.contains("in use")) {
      return "the port is already in use; stop what is using it, or choose another with --port";
    }
    return said + "; check --host and --port";
  }

  public int port() {
    return javalin.port();
  }

  /**
   * Stops listening, so that a proxy sends those who come back to another node. Then answers the
   * requests under way, tells each client that the server is going, and stops.
   */
  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // A connector's waits for idle connections too.
  public void close() {
    Stream.of(javalin.jettyServer().server().getConnectors()).forEach(it -> it.shutdown());
    sockets.stop();
    calls
        .shutdown()
        .thenApply(done -> true)
        .completeOnTimeout(false, Limits.GOODBYE_MILLIS, MILLISECONDS)
        .join();
    javalin.stop();
    metrics.close();
  }
}
