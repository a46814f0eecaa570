package dev.gridlog.session;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.limits.Environment;
import java.util.concurrent.CompletableFuture;

/**
 * The newest seq that other nodes are known to have stored. It spares a session the appends that
 * would be refused, and the reads that would find nothing. Thread-safe.
 */
final class HeardHead {
  /** A notice may be lost, or the node that goes first may have died. */
  private static final long PATIENCE_MILLIS = 50;

  private final Environment.Timer timer;
  private volatile long head;
  private CompletableFuture<Void> awaited = completedFuture(null);
  private long awaitedAfter;

  HeardHead(Environment.Timer timer) {
    this.timer = timer;
  }

  synchronized void hear(long stored) {
    head = Math.max(head, stored);
    if (head > awaitedAfter) {
      awaited.complete(null);
    }
  }

  boolean isAfter(long seq) {
    return head > seq;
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
