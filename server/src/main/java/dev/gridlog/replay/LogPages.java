package dev.gridlog.replay;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.limits.Rate;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.table.DamagedLog;
import dev.gridlog.table.LogFold;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;

/**
 * Reads the start of a log a page at a time, so that a slow reader holds neither the whole log nor
 * a database connection. For one caller at a time.
 */
public final class LogPages {
  private static final int PAGE_EVENTS = 500;

  private final EventStore store;
  private final Log log;
  private final Executor executor;
  private final Rate kib;
  private long lastRead;

  /** What is read is charged to {@code kib}. */
  public LogPages(EventStore store, Log log, Executor executor, Rate kib) {
    this.store = store;
    this.log = log;
    this.executor = executor;
    this.kib = kib;
  }

  Executor executor() {
    return executor;
  }

  /** The next events, up to seq {@code last}; none once that has been read. */
  CompletableFuture<List<StoredEvent>> next(long last) {
    if (last <= lastRead) {
      return completedFuture(List.of());
    }
    return store
        .read(log, lastRead + 1, Math.min(last, lastRead + PAGE_EVENTS))
        .thenApplyAsync(this::checked, executor);
  }

  private List<StoredEvent> checked(List<StoredEvent> page) {
    if (page.isEmpty()) {
      throw LogFold.deleted();
    }
    for (StoredEvent event : page) {
      DamagedLog.requireSeq(event, ++lastRead);
    }
    kib.charge(StoredEvent.bytesOf(page) / 1024);
    return page;
  }

  /**
   * Gives the reader every remaining page up to seq {@code last}, each once it is done with one.
   */
  public CompletableFuture<Void> drain(
      long last, Function<List<StoredEvent>, CompletableFuture<Void>> reader) {
    return next(last)
        .thenComposeAsync(
            page ->
                page.isEmpty()
                    ? completedFuture(null)
                    : reader.apply(page).thenCompose(done -> drain(last, reader)),
            executor);
  }
}
