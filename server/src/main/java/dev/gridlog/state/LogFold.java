package dev.gridlog.state;

import static java.util.Objects.requireNonNull;

import dev.gridlog.codec.DamagedLog;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.StoredEvent;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Adds up stored events, one at a time, within a share of memory. For one thread at a time. */
public final class LogFold {
  /** Such as {@link SessionState#fold} or {@link Recheck#fold}. */
  @FunctionalInterface
  public interface Step {
    SessionState apply(GameType type, @Nullable SessionState state, LogEntry entry);
  }

  private final GameType type;
  private final Step step;
  private final LongConsumer heapBytes;
  private @Nullable SessionState state;

  /** {@code heapBytes} is told what each state takes, and may refuse it. */
  public LogFold(GameType type, Step step, LongConsumer heapBytes) {
    this.type = type;
    this.step = step;
    this.heapBytes = heapBytes;
  }

  /** Goes on from a snapshot's state. */
  public void startAt(SessionState restored) {
    heapBytes.accept(restored.weightBytes());
    state = restored;
  }

  /** Takes in the next event and returns it, or throws a {@link DamagedLog}. */
  public LogEntry add(StoredEvent stored) {
    LogEntry entry = type.codec().decode(stored);
    try {
      state = step.apply(type, state, entry);
    } catch (Refusal e) {
      throw new DamagedLog(stored, "cannot have happened: " + e.getMessage());
    } catch (RuntimeException e) {
      throw new DamagedLog(stored, "does not fit the events before it", e);
    }
    heapBytes.accept(state.weightBytes());
    return entry;
  }

  public SessionState state() {
    return requireNonNull(state);
  }
}
