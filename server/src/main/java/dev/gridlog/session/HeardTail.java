package dev.gridlog.session;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.limits.Environment;
import dev.gridlog.store.EventStore.Page;
import dev.gridlog.store.StoredEvent;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * The newest append that other nodes are known to have stored. It spares a session the appends that
 * would be refused, and most reads. Thread-safe.
 */
final class HeardTail {
  /** A notice may be lost, or the node that goes first may have died. */
  private static final long PATIENCE_MILLIS = 50;

  private final Environment.Timer timer;
  private volatile Page newest = Page.headOnly(0);
  private CompletableFuture<Void> awaited = completedFuture(null);
  private long awaitedAfter;

  HeardTail(Environment.Timer timer) {
    this.timer = timer;
  }

  synchronized void hear(Page stored) {
    if (stored.head() > newest.head()) {
      newest = stored;
    }
    if (isAfter(awaitedAfter)) {
      awaited.complete(null);
    }
  }

  boolean isAfter(long seq) {
    return newest.head() > seq;
  }

  /** The newest append, if its events were told and it follows this seq at once. */
  Optional<Page> following(long seq) {
    Page heard = newest;
    List<StoredEvent> events = heard.events();
    return !events.isEmpty() && events.get(0).seq() == seq + 1
        ? Optional.of(heard)
        : Optional.empty();
  }

  /** Completes when a later seq has been heard of, or else after a moment. */
  synchronized CompletableFuture<Void> whenAfter(long seq) {
    if (isAfter(seq)) {
      return completedFuture(null);
    }
    CompletableFuture<Void> heard = new CompletableFuture<>();
    timer.after(PATIENCE_MILLIS, () -> heard.complete(null));
    awaited = heard;
    awaitedAfter = seq;
    return heard;
  }
}
