package dev.gridlog.archive;

import static dev.gridlog.store.StoreException.await;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.state.GameType;
import dev.gridlog.state.LogReader;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.StoredEvent;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Folds one log for all who ask about its past. Like a lift, a pass goes up the log and serves
 * whoever waits at an event ahead of it. Those whom it has gone by share the next pass.
 *
 * <p>Any thread may ask. All else belongs to the archive's thread, which it gives up between steps.
 */
final class SharedFold {
  final PackedFrames packed;

  private final Log log;
  private final GameType type;
  private final EventStore store;
  private final Executor thread;
  private final Memory forStates;
  private final NavigableMap<Long, CompletableFuture<SessionState>> wantedStates = new TreeMap<>();
  private final NavigableMap<Long, CompletableFuture<PackedFrames>> wantedFrames = new TreeMap<>();
  private @Nullable Pass pass;

  SharedFold(
      Log log,
      GameType type,
      EventStore store,
      Executor thread,
      Memory forStates,
      PackedFrames packed) {
    this.log = log;
    this.type = type;
    this.store = store;
    this.thread = thread;
    this.forStates = forStates;
    this.packed = packed;
  }

  CompletableFuture<SessionState> stateAt(long seq) {
    return completedFuture(seq).thenComposeAsync(it -> want(wantedStates, it), thread);
  }

  /** The frames, once they can be read up to {@code seq}. */
  CompletableFuture<PackedFrames> framesTo(long seq) {
    return completedFuture(seq)
        .thenComposeAsync(
            it -> it <= packed.sealedTo() ? completedFuture(packed) : want(wantedFrames, it),
            thread);
  }

  private <T> CompletableFuture<T> want(NavigableMap<Long, CompletableFuture<T>> wanted, long seq) {
    if (pass == null) {
      begin();
    }
    return wanted.computeIfAbsent(seq, same -> new CompletableFuture<>());
  }

  private void begin() {
    pass = new Pass();
    thread.execute(pass::step);
  }

  private static long furthest(NavigableMap<Long, ?> wanted) {
    return wanted.isEmpty() ? 0 : wanted.lastKey();
  }

  private final class Pass {
    private final Memory.Share memory = forStates.newShare();
    private final ReplayFrames frames = new ReplayFrames(type, memory::reserve);
    private long seq;

    /** The frames have no gaps, so a pass that has gone by their end cannot add to them. */
    private long goal() {
      return Math.max(furthest(wantedStates), seq <= packed.end() ? furthest(wantedFrames) : 0);
    }

    void step() {
      try {
        nextEvents().forEach(this::take);
      } catch (RuntimeException | Error failure) {
        packed.dropUnsealed();
        for (var wanted : List.of(wantedStates, wantedFrames)) {
          wanted.values().forEach(it -> it.completeExceptionally(failure));
          wanted.clear();
        }
      }
      if (goal() > seq) {
        thread.execute(this::step);
        return;
      }
      memory.close();
      pass = null;
      if (!wantedStates.isEmpty() || !wantedFrames.isEmpty()) {
        begin();
      }
    }

    private List<StoredEvent> nextEvents() {
      EventStore.Page page =
          await(store.read(log, seq + 1, Math.min(goal(), seq + Limits.EVENTS_PER_ARCHIVE_STEP)));
      LogReader.requireToFollow(
          seq, seq == 0 ? StoredEvent.NO_CHECKSUM : frames.state().checksum(), page);
      if (page.events().isEmpty()) {
        throw new StoreException("the log ends before an event that it had");
      }
      return page.events();
    }

    private void take(StoredEvent event) {
      if (seq == packed.end() && !wantedFrames.isEmpty()) {
        packed.add(frames.show(event));
      } else {
        frames.skip(event);
      }
      seq = event.seq();
      var ready = wantedFrames.headMap(packed.end(), true);
      if (!ready.isEmpty()) {
        packed.seal();
        ready.values().forEach(it -> it.complete(packed));
        ready.clear();
      }
      CompletableFuture<SessionState> reached = wantedStates.remove(seq);
      if (reached != null) {
        reached.complete(frames.state());
      }
    }
  }
}
