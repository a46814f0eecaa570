package dev.gridlog.protocol.client;

import dev.gridlog.protocol.Request;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One connection that carries whole messages. Its owner makes one call at a time. */
final class MessageSocket {
  private static final HttpClient HTTP = HttpClient.newHttpClient();
  private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);

  private final CompletableFuture<WebSocket> opened;

  /** The JDK takes one send at a time, so each waits for the one before it. */
  private CompletableFuture<WebSocket> lastSend;

  private MessageSocket(CompletableFuture<WebSocket> opened) {
    this.opened = opened;
    this.lastSend = opened;
  }

  /** Starts to connect. {@code onEnd} is called once, after the last message. */
  @SuppressWarnings("FutureReturnValueIgnored") // The handlers are the end of their chains.
  static MessageSocket open(
      URI address, Consumer<ServerMessage> onMessage, Consumer<Throwable> onEnd) {
    CompletableFuture<Throwable> ended = new CompletableFuture<>();
    ended.thenAcceptAsync(onEnd);
    CompletableFuture<WebSocket> opened =
        HTTP.newWebSocketBuilder()
            .connectTimeout(CONNECT_TIMEOUT)
            .buildAsync(address, new Reader(onMessage, ended));
    opened.whenComplete(
        (socket, failure) -> {
          if (failure != null) {
            ended.complete(failure);
          }
        });
    return new MessageSocket(opened);
  }

  /** A failed send means a broken connection, which the reader reports. */
  void send(Request request) {
    String text = Wire.encode(request);
    lastSend = lastSend.thenCompose(socket -> socket.sendText(text, true));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A socket that never opened needs no closing.
  void close() {
    opened.thenAccept(WebSocket::abort);
  }

  private static final class Reader implements WebSocket.Listener {
    private final Consumer<ServerMessage> onMessage;
    private final CompletableFuture<Throwable> ended;
    private final StringBuilder text = new StringBuilder();

    Reader(Consumer<ServerMessage> onMessage, CompletableFuture<Throwable> ended) {
      this.onMessage = onMessage;
      this.ended = ended;
    }

    @Override
    public void onOpen(WebSocket socket) {
      socket.request(Long.MAX_VALUE);
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
      text.append(part);
      if (last) {
        String whole = text.toString();
        text.setLength(0);
        Wire.decodeServerMessage(whole).ifPresent(onMessage);
      }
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
