package dev.gridlog.session;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import com.github.benmanes.caffeine.cache.RemovalCause;
import dev.gridlog.limits.Limits;
import dev.gridlog.store.Log;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The sessions in memory, never more than one for a log. Thread-safe.
 *
 * <p>Mail reaches a session only through a {@link Lease}, and a leased session weighs nothing and
 * never expires, which is how Caffeine pins an entry. The rest are a cache of their logs.
 */
final class SessionCache {
  /** What a session takes with no table. */
  private static final int EMPTY_KIB = 2;

  private record Entry(Session session, int leases) {
    int weight() {
      return leases > 0 ? 0 : (int) (EMPTY_KIB + session.memory().bytes() / 1024);
    }

    Duration lifetime() {
      return Duration.ofMillis(leases > 0 ? Long.MAX_VALUE : Limits.IDLE_SESSION_MILLIS);
    }
  }

  /** Keeps a session in memory. Release it only when all mail posted through it is settled. */
  final class Lease {

    private final Session session;
    private final AtomicBoolean released = new AtomicBoolean();

    private Lease(Session session) {
      this.session = session;
    }

    Log log() {
      return session.log();
    }

    void post(Mail mail) {
      session.post(mail);
    }

    long head() {
      return session.head();
    }

    void distrustMemory() {
      session.distrustMemory();
    }

    void release() {
      if (!released.getAndSet(true)) {
        entries
            .asMap()
            .computeIfPresent(log().key(), (key, it) -> new Entry(session, it.leases() - 1));
      }
    }
  }

  private final Cache<Long, Entry> entries;
  private final Function<Log, Session> newSession;

  /** {@code newSession} must be quick: a session reads its log when its first mail comes. */
  SessionCache(Function<Log, Session> newSession, Environment environment) {
    this.newSession = newSession;
    this.entries =
        Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(
                environment.sessionMemory().budget()
                    / 1024
                    * Limits.PERCENT_FOR_IDLE_SESSIONS
                    / 100)
            .weigher((Long key, Entry entry) -> entry.weight())
            .expireAfter(Expiry.writing((Long key, Entry entry) -> entry.lifetime()))
            .ticker(() -> TimeUnit.MILLISECONDS.toNanos(environment.clock().millis()))
            .evictionListener(
                (@Nullable Long key, @Nullable Entry entry, RemovalCause why) ->
                    requireNonNull(entry).session().memory().close())
            .build();
  }

  List<Long> keysInUse() {
    return entries.asMap().entrySet().stream()
        .filter(it -> it.getValue().leases() > 0)
        .map(Map.Entry::getKey)
        .toList();
  }

  @Nullable Lease leaseIfInUse(long key) {
    Entry entry = entries.getIfPresent(key);
    return entry == null || entry.leases() == 0 ? null : lease(entry.session().log());
  }

  boolean isInUse(Log log) {
    Entry entry = entries.getIfPresent(log.key());
    return entry != null && entry.leases() > 0;
  }

  /** How many sessions are in use, or else idle. */
  long count(boolean inUse) {
    entries.cleanUp();
    return entries.asMap().values().stream().filter(entry -> (entry.leases() > 0) == inUse).count();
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
    return new Lease(Objects.requireNonNull(entry).session());
  }
}
