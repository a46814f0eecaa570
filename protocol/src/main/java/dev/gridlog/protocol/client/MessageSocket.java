package dev.gridlog.protocol.client;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One connection that carries whole messages. Thread-safe.
 *
 * <p>The JDK's WebSocket can miss an end of stream that comes while its listener is busy, and never
 * notices a dead network. So a quiet connection is pinged, and a failed write or a long silence
 * ends it too.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Every failure completes `ended`.
final class MessageSocket {
  static final HttpClient HTTP = HttpClient.newHttpClient();
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
  private static final int BEAT_SECONDS = 2;

  /** Longer than the server lets a solver run. */
  private static final int SILENT_BEATS_OF_PATIENCE = 15;

  private final CompletableFuture<Throwable> ended = new CompletableFuture<>();
  private final AtomicInteger silentBeats = new AtomicInteger();

  /** The JDK takes one send at a time, so each waits for the one before it. */
  private CompletableFuture<WebSocket> lastSend;

  private MessageSocket(URI address, Consumer<ServerMessage> onMessage) {
    CompletableFuture<WebSocket> opened =
        HTTP.newWebSocketBuilder()
            .connectTimeout(CONNECT_TIMEOUT)
            .buildAsync(address, new Reader(onMessage));
    lastSend = opened.whenComplete(this::endIfFailed);
    opened.thenAcceptBoth(ended, (socket, cause) -> socket.abort());
  }

  /** Starts to connect. {@code onEnd} is called once, after the last message. */
  static MessageSocket open(
      URI address, Consumer<ServerMessage> onMessage, Consumer<Throwable> onEnd) {
    MessageSocket socket = new MessageSocket(address, onMessage);
    socket.ended.thenAcceptAsync(onEnd);
    socket.awaitBeat();
    return socket;
  }

  void send(Request request) {
    String text = Wire.encode(request);
    write(socket -> socket.sendText(text, true));
  }

  void close() {
    ended.complete(new IOException("the connection was closed"));
  }

  private synchronized void write(Function<WebSocket, CompletableFuture<WebSocket>> frame) {
    lastSend = lastSend.thenCompose(frame).whenComplete(this::endIfFailed);
  }

  private void endIfFailed(@Nullable WebSocket unused, @Nullable Throwable failure) {
    if (failure != null) {
      ended.complete(failure);
    }
  }

  private void awaitBeat() {
    if (!ended.isDone()) {
      CompletableFuture.delayedExecutor(BEAT_SECONDS, SECONDS, Runnable::run).execute(this::beat);
    }
  }

  private void beat() {
    int silent = silentBeats.getAndIncrement();
    if (silent >= SILENT_BEATS_OF_PATIENCE) {
      ended.complete(new IOException("the server has fallen silent"));
    } else if (silent > 0) {
      write(socket -> socket.sendPing(ByteBuffer.allocate(0)));
    }
    awaitBeat();
  }

  private final class Reader implements WebSocket.Listener {
    private final Consumer<ServerMessage> onMessage;
    private final StringBuilder text = new StringBuilder();

    Reader(Consumer<ServerMessage> onMessage) {
      this.onMessage = onMessage;
    }

    @Override
    public void onOpen(WebSocket socket) {
      socket.request(Long.MAX_VALUE);
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
      silentBeats.set(0);
      text.append(part);
      if (last && !ended.isDone()) {
        String whole = text.toString();
        text.setLength(0);
        Wire.decodeServerFrame(whole).forEach(onMessage);
      }
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onPong(WebSocket socket, ByteBuffer unused) {
      silentBeats.set(0);
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
      ended.complete(new IOException("the server closed the connection with " + status));
      return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable failure) {
      ended.complete(failure);
    }
  }
}
