package dev.gridlog.archive.upkeep;

import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.Phrase.phrase;
import static dev.gridlog.store.StoreException.await;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.session.SessionCache;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.state.SessionState;
import dev.gridlog.state.seats.Seats;
import dev.gridlog.store.Catalog;
import dev.gridlog.store.Log;
import java.time.Duration;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Erases sessions for their founders, or for their age. Thread-safe, and each method blocks. */
public record Eraser(SessionDirectory directory, SessionCache cache) {
  private static final Logger LOG = LoggerFactory.getLogger(Eraser.class);
  private static final long SWEEP_MILLIS = 5_000;
  private static final Duration LONGEST_REST = Duration.ofHours(1);

  public void delete(String id, String token, Quota quota) {
    Log log = await(directory.find(id, quota));
    Seats seats = await(cache.ask(log, SessionState::seats));
    if (seats.withToken(token).filter(seat -> seat.equals(seats.roles().founder())).isEmpty()) {
      throw quota.missed(
          new Refusal(
              FORBIDDEN,
              phrase(
                  "only the founder may delete a session: send their token as Authorization: Bearer TOKEN")));
    }
    erase(log, Long.MAX_VALUE, "its founder asked");
  }

  /** Erases idle sessions now and then, on a thread of its own, until the process ends. */
  @SuppressWarnings("FutureReturnValueIgnored") // A sweep reports its own failure.
  public void keepErasing(Duration age) {
    long rest = Math.min(age.toMillis(), LONGEST_REST.toMillis());
    // Not at once: those who were connected before a restart get time to come back.
    Executors.newSingleThreadScheduledExecutor(Environment.daemons("expiry"))
        .scheduleWithFixedDelay(() -> eraseIdle(age), Math.min(rest, 60_000), rest, MILLISECONDS);
  }

  /** Now and then, erases the copies that a crash cut short, and what {@code gridlog games} hid. */
  @SuppressWarnings("FutureReturnValueIgnored") // The next sweep tries again.
  public void keepSweeping() {
    Environment environment = directory.environment();
    directory
        .store()
        .upkeep()
        .sweep(environment.clock().millis())
        .thenAccept(logs -> logs.forEach(cache::afterDeleting))
        .whenComplete(
            (done, failure) -> environment.timer().after(SWEEP_MILLIS, this::keepSweeping));
  }

  /** A session that someone is connected to on this node stays. */
  public void eraseIdle(Duration age) {
    long oldest = directory.environment().clock().millis() - age.toMillis();
    try {
      directory.store().catalog().forEach(entry -> eraseIfIdle(entry, oldest));
    } catch (RuntimeException | Error e) {
      LOG.warn("Idle sessions could not be erased, and are left for next time: {}", e.getMessage());
    }
  }

  /** A summary only spares a look at the log. The newest event decides, while it is the newest. */
  private void eraseIfIdle(Catalog.Entry entry, long oldest) {
    Log log = entry.log();
    if ((entry.summary() == null || entry.summary().activeAt() < oldest)
        && await(directory.store().events().read(log, entry.head(), entry.head())).events().stream()
            .allMatch(newest -> newest.at() < oldest)
        && cache.inUse(log.key()) == null) {
      erase(log, entry.head(), "it was idle");
    }
  }

  private void erase(Log log, long head, String why) {
    if (await(directory.store().events().delete(log, head))) {
      LOG.info("Erased {}, as {}", log, why);
      await(cache.afterDeleting(log));
    }
  }
}
