package dev.gridlog.session;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import dev.gridlog.store.Log;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/**
 * The sessions in memory, never more than one for a log. Thread-safe.
 *
 * <p>Mail reaches a session only through a {@link Lease}, and a leased session weighs nothing and
 * never expires, which is how Caffeine pins an entry. The rest are a cache of their logs.
 */
final class SessionCache {
  /** An idle session costs about as much as this many events, even with none. */
  private static final int BASE_WEIGHT = 200;

  private record Entry(Session session, int leases) {
    int weight() {
      return leases > 0
          ? 0
          : (int) Math.min(Limits.IDLE_EVENTS / 2, BASE_WEIGHT + session.events());
    }

    Duration lifetime() {
      return Duration.ofMillis(leases > 0 ? Long.MAX_VALUE : Limits.IDLE_SESSION_MILLIS);
    }
  }

  /** Keeps a session in memory. Release it only when all mail posted through it is settled. */
  final class Lease {
    private final Log log;
    private final Session session;
    private final AtomicBoolean released = new AtomicBoolean();

    private Lease(Log log, Session session) {
      this.log = log;
      this.session = session;
    }

    Log log() {
      return log;
    }

    void post(Mail mail) {
      session.post(mail);
    }

    void distrustMemory() {
      session.distrustMemory();
    }

    void release() {
      if (!released.getAndSet(true)) {
        entries
            .asMap()
            .computeIfPresent(log.key(), (key, it) -> new Entry(session, it.leases() - 1));
      }
    }
  }

  private final Cache<Long, Entry> entries;
  private final Function<Log, Session> newSession;

  /** {@code newSession} must be quick: a session reads its log when its first mail comes. */
  SessionCache(Function<Log, Session> newSession, InstantSource clock) {
    this.newSession = newSession;
    this.entries =
        Caffeine.newBuilder()
            .maximumWeight(Limits.IDLE_EVENTS)
            .weigher((Long key, Entry entry) -> entry.weight())
            .expireAfter(Expiry.writing((Long key, Entry entry) -> entry.lifetime()))
            .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
            .build();
  }

  Lease lease(Log log) {
    Entry entry =
        entries
            .asMap()
            .compute(
                log.key(),
                (key, old) ->
                    old == null
                        ? new Entry(newSession.apply(log), 1)
                        : new Entry(old.session(), old.leases() + 1));
    return new Lease(log, Objects.requireNonNull(entry).session());
  }
}
