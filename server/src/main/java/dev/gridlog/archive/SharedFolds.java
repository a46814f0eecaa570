package dev.gridlog.archive;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import com.github.benmanes.caffeine.cache.RemovalCause;
import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.session.directory.SessionDirectory;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.Log;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * One {@link SharedFold} for each log whose past is being read, or lately was. Thread-safe.
 *
 * <p>Play comes first. A fold borrows memory that sessions leave free and is refused when they want
 * it, and the packed frames have a budget of their own.
 */
final class SharedFolds {
  /** While it has users it weighs nothing and never expires, which is how Caffeine pins it. */
  private record Entry(SharedFold fold, Memory.Share frameMemory, int users) {
    Entry plusUsers(int more) {
      return new Entry(fold, frameMemory, users + more);
    }

    int kib() {
      return users > 0 ? 0 : (int) (1 + frameMemory.bytes() / 1024);
    }

    Duration lifetime() {
      return Duration.ofMillis(users > 0 ? Long.MAX_VALUE : Limits.IDLE_REPLAY_MILLIS);
    }
  }

  final Memory forStates;

  private final SessionDirectory directory;
  private final Executor thread;
  private final Memory forFrames;
  private final Cache<Log, Entry> entries;

  SharedFolds(SessionDirectory directory, Executor thread) {
    Environment environment = directory.environment();
    this.directory = directory;
    this.thread = thread;
    this.forStates = environment.sessionMemory().spare();
    this.forFrames = new Memory(forStates.budget() / 100 * Limits.PERCENT_FOR_REPLAYS);
    this.entries =
        Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(forFrames.budget() / 1024 * Limits.PERCENT_FOR_IDLE_REPLAYS / 100)
            .weigher((Log log, Entry entry) -> entry.kib())
            .expireAfter(Expiry.writing((Log log, Entry entry) -> entry.lifetime()))
            .ticker(() -> MILLISECONDS.toNanos(environment.clock().millis()))
            .evictionListener(
                (@Nullable Log log, @Nullable Entry entry, RemovalCause why) ->
                    requireNonNull(entry).frameMemory().close())
            .build();
  }

  CompletableFuture<SessionState> stateAt(Log log, long seq) {
    return enter(log).stateAt(seq).whenComplete((state, failure) -> leave(log));
  }

  /** Completes only when every frame is made and has its memory, so that none can be refused. */
  CompletableFuture<Recording> recording(Log log, long from, long to) {
    SharedFold fold = enter(log);
    return fold.framesTo(from < to ? to : 1)
        .thenCompose(packed -> fold.stateAt(from))
        .thenApplyAsync(
            first ->
                new Recording(
                    first, fold.packed, to, forFrames.newShare(), thread, () -> leave(log)),
            thread)
        .whenComplete(
            (recording, failure) -> {
              if (failure != null) {
                leave(log);
              }
            });
  }

  private SharedFold enter(Log log) {
    Entry entry =
        entries
            .asMap()
            .compute(log, (same, old) -> (old == null ? newEntry(log) : old).plusUsers(1));
    return requireNonNull(entry).fold();
  }

  private void leave(Log log) {
    entries.asMap().computeIfPresent(log, (same, entry) -> entry.plusUsers(-1));
  }

  private Entry newEntry(Log log) {
    Memory.Share memory = forFrames.newShare();
    return new Entry(
        new SharedFold(
            log,
            directory.games().of(log),
            directory.store().events(),
            thread,
            forStates,
            new PackedFrames(memory)),
        memory,
        0);
  }
}
