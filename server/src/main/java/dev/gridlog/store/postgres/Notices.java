package dev.gridlog.store.postgres;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.gridlog.store.OtherNodes;
import dev.gridlog.store.sql.Database;
import dev.gridlog.store.sql.Migrations;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What nodes tell each other through {@code NOTIFY}. A notifying commit takes a lock on the whole
 * database, so notices go apart from the appends, many to a payload. Thread-safe.
 *
 * <p>A payload is its sender's name, and then lines such as {@code h 7 120}: a kind, a key, a text.
 */
final class Notices implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Notices.class);
  private static final String HEAD = "h";
  private static final String PRESENCE = "g";

  /** Each is ASCII, and PostgreSQL takes under 8,000 bytes. */
  private static final int PAYLOAD_CHARACTERS = 7_900;

  private static final int LISTEN_MILLIS = 1_000;
  private static final long RETRY_MILLIS = 200;
  private static final long GATHER_MILLIS = 1;

  /** Two installations can share a database, each in its schema. */
  private static final String CHANNEL = "'gridlog_' || md5(current_schema())";

  private final String node = UUID.randomUUID().toString();
  private final Jdbi jdbi;
  private final DatabaseClock clock = new DatabaseClock();

  /** Each line's text, by its kind and key. */
  private final Map<String, String> unsent = new LinkedHashMap<>();

  private final Semaphore somethingToSend = new Semaphore(0);
  private volatile boolean closed;

  Notices(PostgresAddress address) {
    jdbi = Jdbi.create(address.source());
    try (Handle sql = jdbi.open()) {
      clock.setBy(sql);
    } catch (RuntimeException e) {
      throw Migrations.cannotOpen(address.toString(), e);
    }
    start("notifier", this::sendUntilClosed);
  }

  private static void start(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
  }

  InstantSource clock() {
    return clock;
  }

  void tellHead(long key, long head) {
    post(HEAD + " " + key, Long.toString(head));
  }

  void tellPresence(long key, String text) {
    post(PRESENCE + " " + key, text);
  }

  private synchronized void post(String topic, String text) {
    if (unsent.isEmpty()) {
      somethingToSend.release();
    }
    unsent.put(topic, text);
  }

  private synchronized List<String> takePayloads() {
    List<StringBuilder> payloads = new ArrayList<>();
    unsent.forEach(
        (topic, text) -> {
          String line = "\n" + topic + " " + text;
          if (payloads.isEmpty()
              || payloads.get(payloads.size() - 1).length() + line.length() > PAYLOAD_CHARACTERS) {
            payloads.add(new StringBuilder(node));
          }
          payloads.get(payloads.size() - 1).append(line);
        });
    unsent.clear();
    return payloads.stream().map(StringBuilder::toString).toList();
  }

  private void sendUntilClosed() {
    String notify =
        "SELECT set_config('synchronous_commit', 'off', true), pg_notify(" + CHANNEL + ", ?)";
    while (!closed) {
      try (Handle sql = jdbi.open()) {
        for (somethingToSend.acquireUninterruptibly();
            !closed;
            somethingToSend.acquireUninterruptibly()) {
          takePayloads().forEach(payload -> sql.execute(notify, payload));
          rest(GATHER_MILLIS);
        }
      } catch (RuntimeException | Error lost) {
        // The others' polls make up for it.
        rest(RETRY_MILLIS);
      }
    }
  }

  void listen(OtherNodes.Listener listener) {
    start("listener", () -> listenUntilClosed(listener));
  }

  private void listenUntilClosed(OtherNodes.Listener listener) {
    boolean failing = false;
    while (!closed) {
      try (Handle sql = jdbi.open()) {
        sql.execute("LISTEN " + sql.select("SELECT " + CHANNEL).mapTo(String.class).one());
        if (failing) {
          LOG.info("The other nodes can be heard again");
        }
        failing = false;
        listener.onGap();
        hear(sql, listener);
      } catch (SQLException | RuntimeException | Error e) {
        if (!failing && !closed) {
          LOG.warn("The other nodes cannot be heard: {}", Database.driversOwn(e).getMessage());
        }
        failing = true;
        rest(RETRY_MILLIS);
      }
    }
  }

  /** Setting the clock also shows whether the connection is alive. */
  private void hear(Handle sql, OtherNodes.Listener listener) throws SQLException {
    PGConnection connection = sql.getConnection().unwrap(PGConnection.class);
    while (!closed) {
      for (PGNotification notice : connection.getNotifications(LISTEN_MILLIS)) {
        deliver(notice.getParameter().lines().toList(), listener);
      }
      if (clock.isDue()) {
        clock.setBy(sql);
      }
    }
  }

  private void deliver(List<String> payload, OtherNodes.Listener listener) {
    if (payload.isEmpty() || payload.get(0).equals(node)) {
      return;
    }
    for (String line : payload.subList(1, payload.size())) {
      String[] parts = line.split(" ", 3);
      switch (parts[0]) {
        case HEAD -> listener.onHead(Long.parseLong(parts[1]), Long.parseLong(parts[2]));
        case PRESENCE -> listener.onPresence(Long.parseLong(parts[1]), payload.get(0), parts[2]);
        default -> {} // From a newer node, in a rolling upgrade.
      }
    }
  }

  private static void rest(long millis) {
    LockSupport.parkNanos(MILLISECONDS.toNanos(millis));
  }

  @Override
  public void close() {
    closed = true;
    somethingToSend.release();
  }
}
