package dev.gridlog.session;

import dev.gridlog.limits.Environment;
import dev.gridlog.store.Log;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Wakes each session whose game is due to move by itself, even if it has left the cache. A log has
 * one timer at most. Waking early or twice does no harm, since it is the turn that asks what is
 * due. Thread-safe.
 */
final class Timers {
  /** Keeps an overdue event from being retried flat out against a failing disk. */
  private static final long RETRY_MILLIS = 1_000;

  private record Timer(long at, boolean isRetry, Runnable cancel) {}

  private final Map<Log, Timer> timers = new ConcurrentHashMap<>();
  private final Environment environment;
  private final Consumer<Log> wake;

  Timers(Environment environment, Consumer<Log> wake) {
    this.environment = environment;
    this.wake = wake;
  }

  /** With null, cancels the log's timer. */
  void set(Log log, @Nullable Long dueAt) {
    Timer old = timers.get(log);
    if (old == null
        ? dueAt != null
        : dueAt == null || (old.isRetry() ? old.at() < dueAt : old.at() != dueAt)) {
      replace(log, dueAt, false);
    }
  }

  /** Has the session try again in a while, and no sooner. */
  void holdOff(Log log) {
    replace(log, environment.clock().millis() + RETRY_MILLIS, true);
  }

  private void replace(Log log, @Nullable Long at, boolean isRetry) {
    timers.compute(
        log,
        (same, old) -> {
          if (old != null) {
            old.cancel().run();
          }
          return at == null
              ? null
              : new Timer(
                  at,
                  isRetry,
                  environment
                      .timer()
                      .after(Math.max(0, at - environment.clock().millis()), () -> fire(log)));
        });
  }

  private void fire(Log log) {
    replace(log, null, false);
    wake.accept(log);
  }
}
