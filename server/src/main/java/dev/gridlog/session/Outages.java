package dev.gridlog.session;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.limits.Environment;
import dev.gridlog.store.Log;
import dev.gridlog.store.Uptime;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Knows for how long no node was serving. While a clock that can be held runs here, this node notes
 * each second that it is up. A note that comes late, after a sleep or a failing database, begins a
 * new span. Thread-safe.
 */
final class Outages {
  private static final long NOTE_MILLIS = 1_000;

  /** A shorter gap is only the time between two notes. */
  private static final long SHORTEST_MILLIS = 2_000;

  private final Uptime uptime;
  private final Environment environment;
  private final Set<Log> running = ConcurrentHashMap.newKeySet();
  private List<Uptime.Span> spans = List.of();
  private CompletableFuture<Void> noting = completedFuture(null);
  private boolean ticking;
  private long since;

  /** While ticking, the latest time at which this node is known to have been up. */
  private long upAt;

  private long notedAt;

  Outages(Uptime uptime, Environment environment) {
    this.uptime = uptime;
    this.environment = environment;
    this.since = environment.clock().millis();
  }

  /** Says whether a log has a clock running that can be held. */
  void set(Log log, boolean isRunning) {
    if (!isRunning) {
      running.remove(log);
    } else if (running.add(log)) {
      startTicking();
    }
  }

  private synchronized void startTicking() {
    if (!ticking) {
      ticking = true;
      upAt = environment.clock().millis();
      tick();
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // After a failure, there is the next tick.
  private void tick() {
    note().whenComplete((done, failure) -> afterTick(failure != null));
  }

  /** A failure keeps it ticking, so that the end of the outage is seen. */
  private synchronized void afterTick(boolean failed) {
    ticking = failed || !running.isEmpty();
    if (ticking) {
      environment.timer().after(NOTE_MILLIS, this::tick);
    }
  }

  /** Completes when {@link #millisBetween} is right up to now. */
  synchronized CompletableFuture<Void> whenKnown() {
    return environment.clock().millis() - notedAt <= SHORTEST_MILLIS
        ? completedFuture(null)
        : note();
  }

  private synchronized CompletableFuture<Void> note() {
    if (noting.isDone()) {
      long now = environment.clock().millis();
      since = ticking && now - upAt > SHORTEST_MILLIS ? now : since;
      noting = uptime.record(new Uptime.Span(since, now)).thenAccept(all -> noted(all, now));
    }
    return noting;
  }

  private synchronized void noted(List<Uptime.Span> all, long at) {
    spans = all;
    notedAt = at;
    upAt = Math.max(upAt, at);
  }

  /** How much of this time lies in no node's span. */
  synchronized long millisBetween(long from, long to) {
    long total = 0;
    long coveredUntil = from;
    for (Uptime.Span span : spans) {
      total += outage(Math.min(span.since(), to) - coveredUntil);
      coveredUntil = Math.max(coveredUntil, span.until());
    }
    return total + outage(to - coveredUntil);
  }

  private static long outage(long gapMillis) {
    return gapMillis > SHORTEST_MILLIS ? gapMillis : 0;
  }
}
