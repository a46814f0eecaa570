package dev.gridlog.archive;

import dev.gridlog.limits.Memory;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.SessionState;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * One viewer's stretch of a log as frames: one state, then diffs. All of them are already made, so
 * reading cannot be refused. For one caller at a time.
 */
public final class Recording implements AutoCloseable {
  /** A message, as one line of JSON. */
  public record Frame(long seq, long at, String line) {}

  /** The frames that a viewer holds, and the bytes that they are sent as. */
  private static final int COPIES_IN_HAND = 2;

  private final PackedFrames packed;
  private final long to;
  private final Memory.Share memory;
  private final Executor thread;
  private final Runnable onClose;
  private final AtomicBoolean closed = new AtomicBoolean();
  private @Nullable Frame first;
  private long seq;

  Recording(
      SessionState state,
      PackedFrames packed,
      long to,
      Memory.Share memory,
      Executor thread,
      Runnable onClose) {
    this.packed = packed;
    this.to = to;
    this.memory = memory;
    this.thread = thread;
    this.onClose = onClose;
    String line = Wire.line(ReplayFrames.frameOf(state));
    memory.reserve((long) COPIES_IN_HAND * Math.max(line.length(), packed.largestBlock()));
    seq = state.seq();
    first = new Frame(seq, state.latest().at(), line);
  }

  /** The seq of the last frame. */
  public long to() {
    return to;
  }

  /** The next few frames; none at the end. The first call gives the state alone. */
  public CompletableFuture<List<Frame>> next() {
    return CompletableFuture.supplyAsync(this::read, thread);
  }

  /** Where to work on the frames without delaying play. Nothing there may wait for a client. */
  public Executor thread() {
    return thread;
  }

  private List<Frame> read() {
    if (first != null) {
      List<Frame> state = List.of(first);
      first = null;
      return state;
    }
    List<Frame> diffs = seq < to ? packed.read(seq + 1, to) : List.of();
    seq += diffs.size();
    return diffs;
  }

  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      memory.close();
      onClose.run();
    }
  }
}
