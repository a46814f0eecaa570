package dev.gridlog.web;

import dev.gridlog.limits.Limits;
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

/** The listening socket. */
final class Connector extends ServerConnector {
  /** A restart brings every client back at once. */
  private static final int ACCEPT_QUEUE = 4_096;

  private static final int PLAIN_HTTP_CONNECTIONS = 2_000;

  Connector(Server server, HttpConfiguration http, Settings settings) {
    super(server, new HttpConnectionFactory(http));
    setHost(settings.host());
    setPort(settings.port());
    setAcceptQueueSize(ACCEPT_QUEUE);
    setShutdownIdleTimeout(Limits.GOODBYE_MILLIS);
    addBean(new NetworkConnectionLimit(settings.connections() + PLAIN_HTTP_CONNECTIONS, this));
  }

  @Override
  protected SocketChannelEndPoint newEndPoint(
      SocketChannel channel, ManagedSelector selector, SelectionKey key) {
    SocketChannelEndPoint endPoint = new ClientEndPoint(channel, selector, key, getScheduler());
    endPoint.setIdleTimeout(getIdleTimeout());
    return endPoint;
  }
}
