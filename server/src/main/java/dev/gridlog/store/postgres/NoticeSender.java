package dev.gridlog.store.postgres;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Metrics;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * Sends notices through {@code NOTIFY}. A notifying commit takes a lock on the whole database, so
 * they go apart from the appends, many to a payload. Thread-safe.
 */
final class NoticeSender implements AutoCloseable {
  private static final Counter SENT =
      Counter.builder("gridlog.notices.sent")
          .description("Notices to other nodes")
          .register(Metrics.globalRegistry);

  /** Each is ASCII, and PostgreSQL takes under 8,000 bytes. */
  private static final int PAYLOAD_CHARACTERS = 7_900;

  private static final long RETRY_MILLIS = 200;
  private static final long GATHER_MILLIS = 1;

  private static final String NOTIFY_UNSYNCED =
      "SELECT set_config('synchronous_commit', 'off', true), pg_notify(?, ?)";

  private record Topic(String channel, String kind, long key) {}

  private record Payload(String channel, StringBuilder text) {}

  private final Jdbi jdbi;
  private final Channels channels;
  private final Map<Topic, Notice> unsent = new LinkedHashMap<>();
  private final Semaphore somethingToSend = new Semaphore(0);
  private volatile boolean closed;

  NoticeSender(DataSource source, Channels channels) {
    this.jdbi = Jdbi.create(source);
    this.channels = channels;
    Thread thread = new Thread(this::sendUntilClosed, "notifier");
    thread.setDaemon(true);
    thread.start();
  }

  /** As part of a transaction, so that it is sent if and only if that commits. */
  void sendWith(Handle sql, Collection<String> nodes, Notice notice) {
    for (String node : nodes) {
      sql.execute("SELECT pg_notify(?, ?)", channels.of(node), channels.self() + notice.line());
      SENT.increment();
    }
  }

  /** It may be lost, or a later one of its kind and key may take its place. */
  synchronized void sendSoon(String node, Notice notice) {
    if (unsent.isEmpty()) {
      somethingToSend.release();
    }
    unsent.put(new Topic(channels.of(node), notice.kind(), notice.key()), notice);
  }

  private synchronized List<Payload> takePayloads() {
    List<Payload> payloads = new ArrayList<>();
    Map<String, StringBuilder> lastByChannel = new LinkedHashMap<>();
    unsent.forEach(
        (topic, notice) -> {
          String line = notice.line();
          StringBuilder text = lastByChannel.get(topic.channel());
          if (text == null || text.length() + line.length() > PAYLOAD_CHARACTERS) {
            text = new StringBuilder(channels.self());
            lastByChannel.put(topic.channel(), text);
            payloads.add(new Payload(topic.channel(), text));
          }
          text.append(line);
        });
    SENT.increment(unsent.size());
    unsent.clear();
    return payloads;
  }

  private void sendUntilClosed() {
    while (!closed) {
      try (Handle sql = jdbi.open()) {
        for (somethingToSend.acquireUninterruptibly();
            !closed;
            somethingToSend.acquireUninterruptibly()) {
          takePayloads()
              .forEach(it -> sql.execute(NOTIFY_UNSYNCED, it.channel(), it.text().toString()));
          LockSupport.parkNanos(MILLISECONDS.toNanos(GATHER_MILLIS));
        }
      } catch (RuntimeException | Error lost) {
        // The others' polls make up for it.
        LockSupport.parkNanos(MILLISECONDS.toNanos(RETRY_MILLIS));
      }
    }
  }

  @Override
  public void close() {
    closed = true;
    somethingToSend.release();
  }
}
