package dev.gridlog.web.http;

import dev.gridlog.limits.Heap;
import dev.gridlog.limits.Limits;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the server listens.
 *
 * @param port 0 picks a free one
 * @param basePath empty, or such as {@code /games}
 * @param createKey is asked of whoever would store something new
 * @param trustProxy whether to believe {@code X-Forwarded-For}
 * @param connections the most WebSockets at once
 * @param pingInterval a connection that stays silent for three of these is dropped
 */
public record Settings(
    String host,
    int port,
    String basePath,
    boolean rateLimited,
    List<String> allowedOrigins,
    boolean trustProxy,
    @Nullable String createKey,
    int connections,
    Duration pingInterval) {
  public static final Duration PING_INTERVAL = Duration.ofSeconds(15);

  /** As many connections as this JVM's heap can bear. */
  public static int connectionsForHeap() {
    return (int) Math.min(Integer.MAX_VALUE / 2, Heap.bytes() / Limits.HEAP_BYTES_PER_CONNECTION);
  }

  /** A server on any free port of loopback, with no rate limits and no key. */
  public static Settings onLoopback() {
    return new Settings(
        "127.0.0.1", 0, "", false, List.of(), false, null, connectionsForHeap(), PING_INTERVAL);
  }
}
