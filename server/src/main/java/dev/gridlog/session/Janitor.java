package dev.gridlog.session;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.gridlog.store.EventStore;
import dev.gridlog.store.Survey;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Erases the sessions in which nothing has happened for a long time. */
public final class Janitor {
  private static final Logger LOG = LoggerFactory.getLogger(Janitor.class);
  private static final Duration LONGEST_REST = Duration.ofHours(1);

  private final EventStore store;
  private final SessionCache cache;
  private final Archive archive;
  private final InstantSource clock;
  private final Duration age;

  Janitor(
      EventStore store, SessionCache cache, Archive archive, InstantSource clock, Duration age) {
    this.store = store;
    this.cache = cache;
    this.archive = archive;
    this.clock = clock;
    this.age = age;
  }

  /** Sweeps now and then, on a thread of its own, until the process ends. */
  @SuppressWarnings("FutureReturnValueIgnored") // A sweep reports its own failure.
  public void start() {
    long rest = Math.min(age.toMillis(), LONGEST_REST.toMillis());
    // Not at once: those who were connected before a restart get time to come back.
    Executors.newSingleThreadScheduledExecutor(Environment.daemons("janitor"))
        .scheduleWithFixedDelay(this::sweep, Math.min(rest, 60_000), rest, MILLISECONDS);
  }

  /** Blocks until it is done. A session that someone is connected to stays. */
  void sweep() {
    long oldest = clock.millis() - age.toMillis();
    try {
      Survey.forEach(
          store,
          entry -> {
            if (entry.lastAt() < oldest && !cache.isInUse(entry.log())) {
              archive.erase(entry.log(), "it was idle").join();
            }
          });
    } catch (RuntimeException e) {
      LOG.warn("Idle sessions could not be erased, and are left for next time: {}", e.getMessage());
    }
  }
}
