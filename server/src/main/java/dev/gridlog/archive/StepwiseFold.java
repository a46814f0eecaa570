package dev.gridlog.archive;

import static dev.gridlog.store.StoreException.await;
import static java.util.concurrent.CompletableFuture.runAsync;

import dev.gridlog.codec.LogEntry;
import dev.gridlog.limits.Memory;
import dev.gridlog.state.GameType;
import dev.gridlog.state.LogFold;
import dev.gridlog.state.LogReader;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.StoredEvent;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * Folds a log from its start, in short steps on the archive's thread. The caller's thread waits.
 */
final class StepwiseFold implements AutoCloseable {
  /** Is shown each event after the first, with the states around it. */
  @FunctionalInterface
  interface Observer {
    void add(SessionState before, LogEntry entry, SessionState after);
  }

  private final LogReader reader;
  private final Executor thread;
  private final Memory.Share memory;
  private final LogFold fold;

  StepwiseFold(GameType type, LogReader reader, Executor thread, Memory.Share memory) {
    this.reader = reader;
    this.thread = thread;
    this.memory = memory;
    this.fold = new LogFold(type, SessionState::fold, memory::reserve);
  }

  /** The state after the first event. */
  SessionState begin() {
    step(1, fold::add);
    return fold.state();
  }

  SessionState goOnTo(long seq, Observer observer) {
    while (fold.state().seq() < seq) {
      step(
          seq,
          stored -> {
            SessionState before = fold.state();
            LogEntry entry = fold.add(stored);
            observer.add(before, entry, fold.state());
          });
    }
    return fold.state();
  }

  private void step(long last, Consumer<StoredEvent> take) {
    await(runAsync(() -> reader.nextFew(last).forEach(take), thread));
  }

  @Override
  public void close() {
    memory.close();
  }
}
