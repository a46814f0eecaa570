package dev.gridlog.load.generator;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** The generator's one thread: every socket and every timer. */
public final class EventLoop implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final long LONGEST_WAIT_MILLIS = 20;

  private static final long GATHERING_NANOS = 1_000_000;

  private record Timed(long nanos, Runnable task) {}

  final Selector selector;

  /** Every socket reads into this, and keeps only what is left of a frame. */
  final ByteBuffer scratch = ByteBuffer.allocate(128 * 1024);

  private final Queue<Timed> timers = new PriorityQueue<>(Comparator.comparingLong(Timed::nanos));

  /** Set when only throughput is measured. Frames then gather, and each read takes several. */
  boolean gathersFrames;

  public EventLoop() throws IOException {
    selector = Selector.open();
  }

  /** At a time of {@link System#nanoTime}, or up to a millisecond after. */
  public void at(long nanos, Runnable task) {
    timers.add(new Timed(nanos, task));
  }

  public void runFor(Duration time) {
    long end = System.nanoTime() + time.toNanos();
    while (System.nanoTime() < end) {
      turn();
    }
  }

  public void runUntil(String what, BooleanSupplier done) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!done.getAsBoolean()) {
      if (System.nanoTime() > deadline) {
        throw new IllegalStateException("gave up waiting until " + what);
      }
      turn();
    }
  }

  private void turn() {
    if (gathersFrames) {
      LockSupport.parkNanos(GATHERING_NANOS);
    }
    Timed next = timers.peek();
    long wait =
        next == null ? LONGEST_WAIT_MILLIS : NANOSECONDS.toMillis(next.nanos() - System.nanoTime());
    try {
      selector.select(
          key -> ((RawSocket) key.attachment()).onReady(),
          Math.max(1, Math.min(wait, LONGEST_WAIT_MILLIS)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    for (long now = System.nanoTime(); !timers.isEmpty() && timers.element().nanos() <= now; ) {
      timers.remove().task().run();
    }
  }

  @Override
  public void close() throws IOException {
    for (SelectionKey key : selector.keys()) {
      key.channel().close();
    }
    selector.close();
  }
}
