package dev.gridlog.replay;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.limits.Memory;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.table.Rules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;

/** A stretch of a log as frames: one state, then diffs. For one caller at a time. */
public final class Recording implements AutoCloseable {
  /** A message, as one line of JSON. */
  public record Frame(long seq, long at, String line) {}

  private static final int BATCH_CHARACTERS = 64 * 1024;

  /** For a page of events and a batch of frames. */
  private static final int BUFFER_BYTES = 512 * 1024;

  private final LogPages pages;
  private final Projector projector;
  private final Memory.Share memory;
  private final long from;
  private final long to;
  private final Queue<StoredEvent> unshown = new ArrayDeque<>();

  private boolean begun;

  public Recording(LogPages pages, Rules rules, Memory memory, long from, long to) {
    this.pages = pages;
    this.projector = new Projector(rules);
    this.memory = memory.newShare();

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
        unshown.isEmpty() ? pages.next(to).thenApply(unshown::addAll) : completedFuture(false);
    return refilled.thenApplyAsync(any -> batch(), pages.executor());
  }

  public CompletableFuture<ServerMessage.State> first() {
    begun = true;
    return pages
        .drain(
            from,
            page -> {
              page.forEach(projector::skip);
              claimMemory();
              return completedFuture(null);
            })
        .thenApply(done -> projector.begin());
  }

  /** Bounded by size, since a tiny event can have a huge patch. */
  private List<Frame> batch() {
    List<Frame> frames = new ArrayList<>();
    for (long characters = 0; characters < BATCH_CHARACTERS && !unshown.isEmpty(); ) {
      ServerMessage.Diff diff = projector.show(unshown.remove());
      Frame frame = new Frame(diff.seq(), diff.at(), Wire.line(diff));
      frames.add(frame);
      characters += frame.line().length();
    }
    claimMemory();
    return frames;
  }

  private void claimMemory() {
    memory.require(BUFFER_BYTES + projector.heapBytes());
  }

  @Override
  public void close() {
    memory.close();
  }
}
