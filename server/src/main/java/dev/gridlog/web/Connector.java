package dev.gridlog.web;

import dev.gridlog.web.http.Settings;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.websocket.core.WebSocketConnection;
import org.jspecify.annotations.Nullable;

/**
 * The listening socket. Jetty assumes that reading a WebSocket may block, and wakes another thread
 * for each message. Here none does, so the selector's own thread reads them.
 */
final class Connector extends ServerConnector {
  /** A restart brings every client back at once. */
  private static final int ACCEPT_QUEUE = 4_096;

  private static final int PLAIN_HTTP_CONNECTIONS = 2_000;

  Connector(Server server, HttpConfiguration http, Settings settings) {
    super(server, new HttpConnectionFactory(http));
    setHost(settings.host());
    setPort(settings.port());
    setAcceptQueueSize(ACCEPT_QUEUE);
    addBean(new NetworkConnectionLimit(settings.connections() + PLAIN_HTTP_CONNECTIONS, this));
  }

  @Override
  protected SocketChannelEndPoint newEndPoint(
      SocketChannel channel, ManagedSelector selector, SelectionKey key) {
    SocketChannelEndPoint endPoint =
        new SocketChannelEndPoint(channel, selector, key, getScheduler()) {
          @Override
          public @Nullable Runnable onSelected() {
            Runnable work = super.onSelected();
            return work != null && getConnection() instanceof WebSocketConnection
                ? Invocable.from(Invocable.InvocationType.NON_BLOCKING, work)
                : work;
          }
        };
    endPoint.setIdleTimeout(getIdleTimeout());
    return endPoint;
  }
}
