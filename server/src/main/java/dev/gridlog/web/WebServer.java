package dev.gridlog.web;

import dev.gridlog.session.Sessions;
import io.javalin.Javalin;
import java.io.IOException;
import java.net.BindException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;

/** The listening server. */
public final class WebServer implements AutoCloseable {

  /**
   * How the server listens.
   *
   * @param port 0 picks a free one
   * @param pingInterval a connection that stays silent for three of these is dropped
   */
  public record Settings(String host, int port, boolean rateLimited, Duration pingInterval) {
    public static final Duration PING_INTERVAL = Duration.ofSeconds(15);
  }

  private final SocketEndpoint sockets;
  private final Javalin javalin;

  private WebServer(Sessions sessions, Settings settings) {
    sockets = new SocketEndpoint(sessions, settings);
    javalin =
        Javalin.create(
            config -> {
              config.startup.showJavalinBanner = false;
              config.startup.showOldJavalinVersionWarning = false;
              config.startup.startupWatcherEnabled = false;
              config.jetty.host = settings.host();
              config.jetty.port = settings.port();
              config.jetty.modifyServletContextHandler(it -> it.insertHandler(sockets.handler()));
              new Api(sessions, settings).addTo(config.routes);
              Pages.addTo(config);
            });
  }

  /**
   * Starts to listen.
   *
   * @throws IOException with one line for the operator, if the address cannot be had
   */
  public static WebServer start(Sessions sessions, Settings settings) throws IOException {
    WebServer server = new WebServer(sessions, settings);
    try {
      server.javalin.start();
    } catch (RuntimeException e) {
      server.close();
      throw new IOException(
          "cannot listen on %s port %d: %s".formatted(settings.host(), settings.port(), reason(e)),
          e);
    }
    server.sockets.startPinging();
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

  /** Answers the requests under way, tells each client that the server is going, and stops. */
  @Override
  public void close() {
    sockets.stop();
    javalin.stop();
  }
}
