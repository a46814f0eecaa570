package dev.gridlog.session;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.StoredEvent;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** A real store whose next append a test can hold up, and then let through or break. */
final class FaultyStore implements EventStore {
  private enum Fate {
    COMMITTED,
    LOST,
    COMMITTED_BUT_REPORTED_LOST
  }

  static final class HeldAppend {
    private final CompletableFuture<List<StoredEvent>> reached = new CompletableFuture<>();
    private final CompletableFuture<Fate> fate = new CompletableFuture<>();

    /** Waits until a session has finished a turn and asked for this append. */
    List<StoredEvent> await() {
      assertThat(reached).succeedsWithin(10, SECONDS);
      return reached.join();
    }

    void commit() {
      fate.complete(Fate.COMMITTED);
    }

    void lose() {
      fate.complete(Fate.LOST);
    }

    void commitButReportFailure() {
      fate.complete(Fate.COMMITTED_BUT_REPORTED_LOST);
    }
  }

  final AtomicInteger reads = new AtomicInteger();
  private final EventStore real;
  private final AtomicReference<HeldAppend> next = new AtomicReference<>();

  FaultyStore(EventStore real) {
    this.real = real;
  }

  HeldAppend holdNextAppend() {
    HeldAppend held = new HeldAppend();
    next.set(held);
    return held;
  }

  @Override
  public CompletableFuture<Outcome> append(Log log, List<StoredEvent> events) {
    HeldAppend held = next.getAndSet(null);
    if (held == null) {
      return real.append(log, events);
    }
    held.reached.complete(events);
    return held.fate.thenCompose(
        fate ->
            switch (fate) {
              case COMMITTED -> real.append(log, events);
              case LOST -> failure();
              case COMMITTED_BUT_REPORTED_LOST ->
                  real.append(log, events).thenCompose(done -> failure());
            });
  }

  private static CompletableFuture<Outcome> failure() {
    return CompletableFuture.failedFuture(new StoreException("a planted failure"));
  }

  @Override
  public CompletableFuture<Log> create(
      String sessionId, String watchId, String game, List<StoredEvent> events) {
    return real.create(sessionId, watchId, game, events);
  }

  @Override
  public CompletableFuture<Optional<Log>> find(String id) {
    return real.find(id);
  }

  @Override
  public CompletableFuture<Long> read(Log log, Consumer<StoredEvent> reader) {
    reads.incrementAndGet();
    return real.read(log, reader);
  }

  @Override
  public CompletableFuture<List<StoredEvent>> read(Log log, long from, long to) {
    return real.read(log, from, to);
  }

  @Override
  public CompletableFuture<Void> delete(Log log) {
    return real.delete(log);
  }

  @Override
  public CompletableFuture<Void> list(Log log) {
    return real.list(log);
  }

  @Override
  public CompletableFuture<List<Log>> listed(int most) {
    return real.listed(most);
  }

  @Override
  public CompletableFuture<List<Survey.Entry>> survey(long afterKey, int most) {
    return real.survey(afterKey, most);
  }

  @Override
  public CompletableFuture<Void> checkHealth() {
    return real.checkHealth();
  }

  @Override
  public void close() {
    real.close();
  }
}
