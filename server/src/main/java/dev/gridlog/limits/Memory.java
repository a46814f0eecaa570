package dev.gridlog.limits;

import static dev.gridlog.protocol.ErrorCode.BUSY;

import dev.gridlog.protocol.Refusal;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A part of the heap, shared out by its users' own estimates. Thread-safe.
 *
 * <p>A share may grow to twice what would be left free, as in a network switch's buffer. One large
 * user can so have two thirds, many hogs stop each other early, and small users still find room.
 */
public final class Memory {
  private static final int TIMES_WHAT_IS_FREE = 2;

  private final long budget;
  private final AtomicLong used = new AtomicLong();

  public Memory(long budget) {
    this.budget = budget;
  }

  public static Memory percentOfHeap(int percent) {
    return new Memory(Runtime.getRuntime().maxMemory() / 100 * percent);
  }

  public long budget() {
    return budget;
  }

  public long used() {
    return used.get();
  }

  /** Whether it is time to let go of what is merely nice to have. */
  public boolean isTight() {
    return used.get() > budget / 2;
  }

  public Share newShare() {
    return new Share();
  }

  /** What one user holds. Once closed, it holds nothing, whatever it is told. */
  public final class Share implements AutoCloseable {
    private long bytes;
    private boolean closed;

    private Share() {}

    public synchronized long bytes() {
      return bytes;
    }

    /** Whether the share is entitled to this size. */
    public synchronized boolean allows(long size) {
      return size <= TIMES_WHAT_IS_FREE * (budget - (used.get() - bytes + size));
    }

    /** Records a size, allowed or not. */
    public synchronized void set(long size) {
      if (!closed && size != bytes) {
        used.addAndGet(size - bytes);
        bytes = size;
      }
    }

    /** Takes a size, or throws a {@link Refusal}. */
    public synchronized void require(long size) {
      if (size > bytes && !allows(size)) {
        throw shortage();
      }
      set(size);
    }

    @Override
    public synchronized void close() {
      set(0);
      closed = true;
    }
  }

  public static Refusal shortage() {
    return Breaches.noted(
        "memory", BUSY, "the server is short of memory for something this large; try again later");
  }
}
