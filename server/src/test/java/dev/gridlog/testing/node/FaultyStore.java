package dev.gridlog.testing.node;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.store.Summary;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;

/** A real store whose next append a test can hold up, and then let through or break. */
public final class FaultyStore implements EventStore {
  private enum Fate {
    COMMITTED,
    LOST,
    COMMITTED_BUT_REPORTED_LOST
  }

  public static final class HeldAppend {
    private final CompletableFuture<List<StoredEvent>> reached = new CompletableFuture<>();
    private final CompletableFuture<Fate> fate = new CompletableFuture<>();

    /** Waits until a session has finished a turn and asked for this append. */
    public List<StoredEvent> await() {
      assertThat(reached).succeedsWithin(10, SECONDS);
      return reached.join();
    }

    public void commit() {
      fate.complete(Fate.COMMITTED);
    }

    public void lose() {
      fate.complete(Fate.LOST);
    }

    public void commitButReportFailure() {
      fate.complete(Fate.COMMITTED_BUT_REPORTED_LOST);
    }
  }

  /** How often a log has been read from its start. */
  public final AtomicInteger reads = new AtomicInteger();

  public final AtomicInteger eventsRead = new AtomicInteger();

  public Runnable beforeDeleting = () -> {};

  private final EventStore real;
  private final AtomicReference<HeldAppend> next = new AtomicReference<>();

  FaultyStore(EventStore real) {
    this.real = real;
  }

  public HeldAppend holdNextAppend() {
    HeldAppend held = new HeldAppend();
    next.set(held);
    return held;
  }

  @Override
  public CompletableFuture<Boolean> append(Append append) {
    HeldAppend held = append.events().isEmpty() ? null : next.getAndSet(null);
    if (held == null) {
      return real.append(append);
    }
    held.reached.complete(append.events());
    return held.fate.thenCompose(
        fate ->
            switch (fate) {
              case COMMITTED -> real.append(append);
              case LOST -> failure();
              case COMMITTED_BUT_REPORTED_LOST ->
                  real.append(append).thenCompose(done -> failure());
            });
  }

  private static CompletableFuture<Boolean> failure() {
    return CompletableFuture.failedFuture(new StoreException("a planted failure"));
  }

  @Override
  public CompletableFuture<Log> create(NewLog log) {
    return real.create(log);
  }

  @Override
  public CompletableFuture<Page> read(Log log, long from, long to) {
    reads.addAndGet(from == 1 ? 1 : 0);
    return real.read(log, from, to)
        .thenApply(
            page -> {
              eventsRead.addAndGet(page.events().size());
              return page;
            });
  }

  @Override
  public CompletableFuture<Void> summarise(Log log, long head, Summary summary) {
    return real.summarise(log, head, summary);
  }

  @Override
  public CompletableFuture<Boolean> delete(Log log, long head) {
    beforeDeleting.run();
    return real.delete(log, head);
  }
}
