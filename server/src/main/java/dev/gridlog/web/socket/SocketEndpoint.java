package dev.gridlog.web.socket;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.gridlog.limits.ConnectionCounts;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.node.Node;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.Route;
import dev.gridlog.protocol.ServerMessage.Refused;
import dev.gridlog.protocol.Wire;
import dev.gridlog.web.http.Clients;
import dev.gridlog.web.http.Origins;
import dev.gridlog.web.http.Replies;
import dev.gridlog.web.http.Settings;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.FrameHandler;
import org.eclipse.jetty.websocket.core.server.ServerUpgradeRequest;
import org.eclipse.jetty.websocket.core.server.ServerUpgradeResponse;
import org.eclipse.jetty.websocket.core.server.WebSocketUpgradeHandler;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * {@code /ws}, and all its open connections.
 *
 * <p>It uses Jetty's core WebSocket API beneath Javalin, for two things that Javalin's handler
 * cannot do: stop reading from a client that is ahead, and write many frames in one system call.
 */
public final class SocketEndpoint {
  private static final Logger LOG = LoggerFactory.getLogger(SocketEndpoint.class);
  private static final int PINGS_OF_PATIENCE = 3;

  private static final String ROUTE = Route.PARAMETER + "=";

  private final Supplier<Node> node;
  private final Settings settings;
  private final Clients clients;
  private final Origins origins;
  private final ConnectionCounts counts;

  /** Each connection, with the future that its close completes. */
  private final Map<SocketTransport, CompletableFuture<Boolean>> open = new ConcurrentHashMap<>();

  private final ScheduledThreadPoolExecutor pinger =
      new ScheduledThreadPoolExecutor(
          1, task -> new Thread(task, "pinger"), new ThreadPoolExecutor.DiscardPolicy());
  private volatile boolean stopping;

  public SocketEndpoint(Supplier<Node> node, Settings settings, Clients clients) {
    this.clients = clients;
    pinger.setRemoveOnCancelPolicy(true);
    this.origins = new Origins(settings.allowedOrigins());
    this.counts =
        clients.newCounts("connections", settings.connections(), Limits.CONNECTIONS_PER_ADDRESS);
    this.node = node;
    this.settings = settings;
  }

  public int connections() {
    return open.size();
  }

  public Handler.Singleton handler() {
    WebSocketUpgradeHandler handler = new WebSocketUpgradeHandler();
    // It comes wrapped around a handler that answers 404. Javalin takes that place.
    handler.setHandler((Handler) null);
    handler.addMapping(settings.basePath() + "/ws", this::upgrade);
    return handler;
  }

  private @Nullable FrameHandler upgrade(
      ServerUpgradeRequest request, ServerUpgradeResponse response, Callback done) {
    HttpFields headers = request.getHeaders();
    String address =
        clients.addressOf(
            Request.getRemoteAddr(request), headers.getValuesList(Clients.FORWARDED_FOR));
    try {
      origins.requireOwn(headers.get(HttpHeader.ORIGIN), headers.get(HttpHeader.HOST));
      counts.requireRoom(address);
    } catch (Refusal refusal) {
      response.setStatus(Replies.statusOf(refusal.code()).getCode());
      response
          .getHeaders()
          .put(HttpHeader.CONTENT_TYPE, "application/json")
          .put(HttpHeader.CONNECTION, "close");
      response.write(true, ByteBuffer.wrap(Wire.encode(Refused.of(null, refusal))), done);
      return null;
    }
    // Compression would cost some 70 KB a connection, for messages of a hundred bytes.
    response.setExtensions(List.of());
    List<String> query =
        List.of(Objects.toString(request.getHttpURI().getQuery(), "").split("&", -1));
    String route = query.stream().filter(it -> it.startsWith(ROUTE)).findFirst().orElse(ROUTE);
    Quota quota = clients.quotaOf(address, request);
    return new Lifecycle(
        address, quota, query.contains("format=text"), route.substring(ROUTE.length()));
  }

  /**
   * Each begins at a time of its own, or a crowd's pings would come at once and hold up its moves.
   */
  private Future<?> keepPinging(SocketTransport transport) {
    long millis = settings.pingInterval().toMillis();
    long patienceNanos = MILLISECONDS.toNanos(millis * PINGS_OF_PATIENCE);
    return pinger.scheduleWithFixedDelay(
        () -> transport.checkAlive(patienceNanos),
        ThreadLocalRandom.current().nextLong(millis / 2, millis * 3 / 2),
        millis,
        MILLISECONDS);
  }

  /** Lets every connection have the replies it is owed, and a close frame, within a time limit. */
  public void stop() {
    stopping = true;
    pinger.shutdownNow();
    open.keySet().forEach(transport -> transport.connection().stop());
    CompletableFuture.allOf(open.values().toArray(CompletableFuture<?>[]::new))
        .thenApply(allClosed -> true)
        .completeOnTimeout(false, Limits.GOODBYE_MILLIS, MILLISECONDS)
        .join();
  }

  private final class Lifecycle implements FrameHandler {
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final String address;
    private final Quota quota;
    private final boolean plainText;
    private final String route;
    private volatile @Nullable SocketTransport transport;
    private volatile Future<?> pings = completedFuture(null);

    Lifecycle(String address, Quota quota, boolean plainText, String route) {
      this.quota = quota;
      this.route = Route.isOne(route) ? route : "";
      this.address = address;
      this.plainText = plainText;
    }

    @Override
    public void onOpen(CoreSession socket, Callback done) {
      try {
        counts.enter(address);
      } catch (Refusal filledSinceTheUpgrade) {
        done.succeeded();
        socket.close(CloseStatus.TRY_AGAIN_LATER, null, Callback.NOOP);
        return;
      }
      // The pinger decides who is dead. This is for a close that the other side never answers.
      socket.setIdleTimeout(settings.pingInterval().multipliedBy(PINGS_OF_PATIENCE + 1));
      SocketTransport opened =
          new SocketTransport(
              socket,
              node.get().environment(),
              quota.inboundBytes,
              it -> node.get().connections().open(it, quota, plainText, route));
      transport = opened;
      open.put(opened, closed);
      pings = keepPinging(opened);
      done.succeeded();
      opened.readNext();
      if (stopping) {
        opened.connection().stop();
      }
    }

    @Override
    public void onFrame(Frame frame, Callback consumed) {
      Objects.requireNonNull(transport).onFrame(frame, consumed);
    }

    @Override
    public void onError(Throwable cause, Callback done) {
      LOG.debug("A connection failed", cause);
      done.succeeded();
    }

    @Override
    public void onClosed(CloseStatus status, Callback done) {
      SocketTransport ended = transport;
      if (ended != null) {
        open.remove(ended);
        counts.leave(address);
        pings.cancel(false);
        ended.onClosed();
      }
      closed.complete(true);
      done.succeeded();
    }
  }
}
