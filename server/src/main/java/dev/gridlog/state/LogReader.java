package dev.gridlog.state;

import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.codec.DamagedLog;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.limits.Rate;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.EventStore.Page;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.StoredEvent;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Reads a log a page at a time, so that a slow reader holds neither the whole log nor a database
 * connection. Its futures complete on the store's reading threads. For one caller at a time.
 */
public final class LogReader {
  private final EventStore store;
  private final Log log;
  private final Rate kib;
  private long lastRead;
  private long lastChecksum = StoredEvent.NO_CHECKSUM;
  private long head = Long.MAX_VALUE;

  public LogReader(EventStore store, Log log) {
    this(store, log, Quota.UNLIMITED.readKib);
  }

  /** What is read is charged to {@code kib}. */
  public LogReader(EventStore store, Log log, Rate kib) {
    this.store = store;
    this.log = log;
    this.kib = kib;
  }

  /** Has it begin after this state's last event. */
  public void skipTo(SessionState state) {
    lastRead = state.seq();
    lastChecksum = state.checksum();
  }

  /** The next events, up to seq {@code last} or the log's end; none once that has been read. */
  public CompletableFuture<List<StoredEvent>> next(long last) {
    if (lastRead > 0 && lastRead >= Math.min(last, head)) {
      return completedFuture(List.of());
    }
    return store
        .read(log, lastRead + 1, last)
        .thenApply(
            page -> {
              lastChecksum = requireToFollow(lastRead, lastChecksum, page);
              lastRead += page.events().size();
              head = page.head();
              kib.charge(StoredEvent.bytesOf(page.events()) / 1024);
              return page.events();
            });
  }

  /** Blocks, and returns no more of the next events than make one short step of work. */
  public List<StoredEvent> nextFew(long last) {
    return StoreException.await(next(Math.min(last, lastRead + Limits.EVENTS_PER_ARCHIVE_STEP)));
  }

  /** Gives the reader every remaining event up to seq {@code last}. */
  public CompletableFuture<Void> forEach(long last, Consumer<StoredEvent> reader) {
    return next(last)
        .thenCompose(
            page -> {
              page.forEach(reader);
              return page.isEmpty() ? completedFuture(null) : forEach(last, reader);
            });
  }

  /**
   * Throws unless a page goes on from {@code seq} and its checksum, with no gap and no damage.
   * Returns the last checksum.
   */
  public static long requireToFollow(long seq, long checksum, Page page) {
    if (page.head() == 0) {
      throw deleted();
    } else if (page.head() < seq) {
      throw new StoreException("the database has gone back to an earlier state");
    } else if (page.head() > seq && page.events().isEmpty()) {
      throw DamagedLog.missing(seq + 1);
    }
    long due = seq;
    long previous = checksum;
    for (StoredEvent event : page.events()) {
      if (event.seq() != ++due) {
        throw DamagedLog.missing(due);
      } else if (!event.isIntactAfter(previous)) {
        throw new DamagedLog(event, "has changed since it was stored: its checksum does not match");
      }
      previous = event.checksum();
    }
    return previous;
  }

  public static Refusal deleted() {
    return new Refusal(NOT_FOUND, phrase("this session has been deleted"));
  }
}
