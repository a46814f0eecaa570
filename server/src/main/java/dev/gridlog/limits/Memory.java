package dev.gridlog.limits;

import static dev.gridlog.protocol.ErrorCode.BUSY;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.protocol.Refusal;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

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
  private final LongSupplier usedByOthers;
  private volatile Runnable dropCaches = () -> {};

  public Memory(long budget) {
    this(budget, () -> 0);
  }

  private Memory(long budget, LongSupplier usedByOthers) {
    this.budget = budget;
    this.usedByOthers = usedByOthers;
  }

  /**
   * What this memory's users leave free, lent without their being refused for it. It is only for
   * work that never waits for a client, and so soon grows, is refused, and gives it back.
   */
  public Memory spare() {
    Memory spare = new Memory(budget, this::used);
    spare.onShortage(() -> dropCaches.run());
    return spare;
  }

  static Memory percentOfHeap(int percent) {
    return new Memory(Heap.bytes() / 100 * percent);
  }

  /** Names what gives memory back before anyone is refused. */
  public void onShortage(Runnable dropCaches) {
    this.dropCaches = dropCaches;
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

  /** Throws a {@link Refusal} if a share could not have this size even with no other in use. */
  public void requirePossible(long size) {
    if (size > TIMES_WHAT_IS_FREE * (budget - size)) {
      throw LimitReached.refusal(
          "heap",
          TOO_LARGE,
          phrase("this is too large for the server's memory; it needs a larger -Xmx"));
    }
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
    public boolean allows(long size) {
      if (fits(size)) {
        return true;
      }
      // Outside the lock, as a cache takes other shares' locks.
      dropCaches.run();
      return fits(size);
    }

    private synchronized boolean fits(long size) {
      return size
          <= TIMES_WHAT_IS_FREE * (budget - usedByOthers.getAsLong() - (used.get() - bytes + size));
    }

    /** Records a size, allowed or not. */
    public synchronized void set(long size) {
      if (!closed && size != bytes) {
        used.addAndGet(size - bytes);
        bytes = size;
      }
    }

    /** Takes a size, or throws a {@link Refusal}. */
    public void require(long size) {
      if (size > bytes() && !allows(size)) {
        throw shortage();
      }
      set(size);
    }

    /** Like {@link #require}, but does not say to try again for a size that could never be had. */
    public void reserve(long size) {
      requirePossible(size);
      require(size);
    }

    /** Like {@link #require}, for a share that several users hold together. */
    public synchronized void growBy(long more) {
      require(bytes + more);
    }

    @Override
    public synchronized void close() {
      set(0);
      closed = true;
    }
  }

  public static Refusal shortage() {
    return LimitReached.refusal(
        "memory",
        BUSY,
        phrase("the server is short of memory for something this large; try again later"));
  }
}
