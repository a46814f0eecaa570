package dev.gridlog.archive;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Memory;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.state.GameType;
import dev.gridlog.state.LogReader;
import dev.gridlog.store.StoredEvent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** A stretch of a log as frames: one state, then diffs. For one caller at a time. */
public final class Recording implements AutoCloseable {
  /** A message, as one line of JSON. */
  public record Frame(long seq, long at, String line) {}

  private static final int BATCH_CHARACTERS = 64 * 1024;

  /** For a page of events and a batch of frames. */
  private static final int BUFFER_BYTES = 1024 * 1024;

  private final LogReader log;
  private final ReplayFrames frames;
  private final Memory.Share memory;
  private final Executor executor;
  private final long from;
  private final long to;
  private final Queue<StoredEvent> unshown = new ArrayDeque<>();
  private boolean begun;

  public Recording(LogReader log, GameType type, Environment environment, long from, long to) {
    this.log = log;
    this.memory = environment.sessionMemory().newShare();
    this.frames = new ReplayFrames(type, bytes -> memory.require(BUFFER_BYTES + bytes));
    this.executor = environment.turns();
    this.from = from;
    this.to = to;
  }

  /** The next few frames; none at the end. The first call gives the state alone. */
  public CompletableFuture<List<Frame>> next() {
    if (!begun) {
      return first()
          .thenApply(it -> List.of(new Frame(it.seq(), requireNonNull(it.at()), Wire.line(it))));
    }
    CompletableFuture<Boolean> refilled =
        unshown.isEmpty() ? log.next(to).thenApply(unshown::addAll) : completedFuture(false);
    return refilled.thenApplyAsync(any -> batch(), executor);
  }

  public CompletableFuture<ServerMessage.State> first() {
    begun = true;
    return log.forEach(from, frames::skip).thenApply(done -> frames.begin());
  }

  /** Bounded by size, since a tiny event can have a huge patch. */
  private List<Frame> batch() {
    List<Frame> batch = new ArrayList<>();
    for (long characters = 0; characters < BATCH_CHARACTERS && !unshown.isEmpty(); ) {
      ServerMessage.Diff diff = frames.show(unshown.remove());
      Frame frame = new Frame(diff.seq(), diff.at(), Wire.line(diff));
      batch.add(frame);
      characters += frame.line().length();
    }
    return batch;
  }

  @Override
  public void close() {
    memory.close();
  }
}
