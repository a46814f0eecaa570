package dev.gridlog.store.postgres;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.gridlog.store.OtherNodes;
import dev.gridlog.store.sql.Database;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Hears notices through {@code LISTEN}, on a thread and a connection of its own, which also keep
 * the clock set. While it cannot hear, it reports a gap about once a second.
 */
final class NoticeListener implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(NoticeListener.class);
  private static final int LISTEN_MILLIS = 1_000;
  private static final long RETRY_MILLIS = 200;
  private static final int RETRIES_PER_GAP = 5;

  private final Jdbi jdbi;
  private final Jdbi main;
  private final boolean hasOwnAddress;
  private final Channels channels;
  private final DatabaseClock clock;
  private int failures;
  private volatile boolean closed;

  NoticeListener(
      PostgresAddress address,
      PostgresAddress mainAddress,
      Channels channels,
      DatabaseClock clock) {
    this.jdbi = Jdbi.create(address.unpreparedSource());
    this.main = Jdbi.create(mainAddress.unpreparedSource());
    this.hasOwnAddress = !address.equals(mainAddress);
    this.channels = channels;
    this.clock = clock;
  }

  void start(OtherNodes.Listener listener) {
    Thread thread = new Thread(() -> listenUntilClosed(listener), "listener");
    thread.setDaemon(true);
    thread.start();
  }

  private void listenUntilClosed(OtherNodes.Listener listener) {
    while (!closed) {
      try (Handle sql = jdbi.open()) {
        listen(sql, listener);
      } catch (SQLException | RuntimeException | Error e) {
        if (failures++ == 0 && !closed) {
          LOG.warn("The other nodes cannot be heard: {}", Database.driversOwn(e).getMessage());
        }
        if (failures % RETRIES_PER_GAP == 0) {
          listener.onGap();
        }
        LockSupport.parkNanos(MILLISECONDS.toNanos(RETRY_MILLIS));
      }
    }
  }

  private void listen(Handle sql, OtherNodes.Listener listener) throws SQLException {
    PGConnection connection = sql.getConnection().unwrap(PGConnection.class);
    boolean hears = !(hasOwnAddress || Pooler.isBetween(sql)) || passesNotices(sql, connection);
    if (hears) {
      sql.execute("LISTEN " + channels.of(channels.self()));
      sql.execute("LISTEN " + channels.shared());
      if (failures > 0) {
        LOG.info("The other nodes can be heard again");
      }
    } else {
      LOG.warn(
          "No notices arrive, so other nodes' moves come up to a second late, and their players look"
              + " offline. Give an address of the same database, with no pooler between, in --db-listen");
    }
    failures = 0;
    listener.onGap();
    while (!closed) {
      for (PGNotification notice : connection.getNotifications(LISTEN_MILLIS)) {
        deliver(notice, listener);
      }
      if (!hears) {
        listener.onGap();
      }
      // This also shows whether the connection is alive.
      if (clock.isDue()) {
        clock.setBy(sql);
      }
    }
  }

  /**
   * A pooler in session mode does, and another database does not. The trial has a channel of its
   * own, since in transaction mode a {@code LISTEN} stays with a connection that other clients go
   * on to use.
   */
  private boolean passesNotices(Handle sql, PGConnection connection) throws SQLException {
    String channel = "trial_" + channels.self();
    sql.execute("LISTEN " + channel);
    main.useHandle(other -> other.execute("NOTIFY " + channel));
    return connection.getNotifications(LISTEN_MILLIS).length > 0;
  }

  private void deliver(PGNotification notice, OtherNodes.Listener listener) {
    List<String> lines = notice.getParameter().lines().toList();
    if (!lines.isEmpty() && channels.isForThisNode(notice.getName(), lines.get(0))) {
      lines.stream().skip(1).forEach(line -> Notice.deliver(line, lines.get(0), listener));
    }
  }

  @Override
  public void close() {
    closed = true;
  }
}
