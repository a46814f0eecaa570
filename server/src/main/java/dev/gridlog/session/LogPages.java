package dev.gridlog.session;

import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * Reads the start of a log a page at a time, so that a slow reader holds neither the whole log nor
 * a database connection. For one caller at a time.
 */
final class LogPages {
  private static final int PAGE_EVENTS = 200;

  private final EventStore store;
  private final Log log;
  private final Executor executor;
  private long lastRead;

  LogPages(EventStore store, Log log, Executor executor) {
    this.store = store;
    this.log = log;
    this.executor = executor;
  }

  /** The next events, up to seq {@code last}; none once that has been read. */
  CompletableFuture<List<StoredEvent>> next(long last) {
    long to = Math.min(last, lastRead + PAGE_EVENTS);
    if (to <= lastRead) {
      return CompletableFuture.completedFuture(List.of());
    }
    return store
        .read(log, lastRead + 1, to)
        .thenApplyAsync(
            page -> {
              if (page.size() != to - lastRead) {
                throw Failures.deleted();
              }
              lastRead = to;
              return page;
            },
            executor);
  }

  /** Gives the reader every remaining event up to seq {@code last}. */
  CompletableFuture<Void> drain(long last, Consumer<StoredEvent> reader) {
    return next(last)
        .thenComposeAsync(
            page -> {
              page.forEach(reader);
              return page.isEmpty() ? CompletableFuture.completedFuture(null) : drain(last, reader);
            },
            executor);
  }
}
