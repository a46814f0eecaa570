package dev.gridlog.web;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.util.thread.Scheduler;
import org.eclipse.jetty.websocket.core.WebSocketConnection;
import org.jspecify.annotations.Nullable;

/** One client's socket. Once it is a WebSocket, a message costs no wake-up and one read. */
final class ClientEndPoint extends SocketChannelEndPoint {
  /** Whether the last read took all that there was. */
  private volatile boolean isDrained;

  ClientEndPoint(
      SocketChannel channel, ManagedSelector selector, SelectionKey key, Scheduler scheduler) {
    super(channel, selector, key, scheduler);
  }

  private boolean isWebSocket() {
    return getConnection() instanceof WebSocketConnection;
  }

  /** Jetty assumes that handling a message may block. Here none does, so the selector does it. */
  @Override
  public @Nullable Runnable onSelected() {
    isDrained = false;
    Runnable work = super.onSelected();
    return work != null && isWebSocket()
        ? Invocable.from(Invocable.InvocationType.NON_BLOCKING, work)
        : work;
  }

  /** Jetty reads until it gets nothing. That last read is spared: the selector tells of more. */
  @Override
  public int fill(ByteBuffer buffer) throws IOException {
    if (isDrained) {
      isDrained = false;
      return 0;
    }
    int filled = super.fill(buffer);
    isDrained = filled > 0 && BufferUtil.space(buffer) > 0 && isWebSocket();
    return filled;
  }
}
