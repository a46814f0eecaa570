package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.TOO_LARGE;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.replay.LogPages;
import dev.gridlog.replay.Recording;
import dev.gridlog.replay.SaveFile;
import dev.gridlog.replay.SavedLines;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.table.Table;
import java.io.InputStream;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * All that is done with a log as a whole: replay, save, load, fork and delete. It reads no further
 * than the horizon, past which players still hide moves from each other. Thread-safe.
 */
public final class Archive {
  /** A log, its newest event, and the newest that may be shown. */
  private record Extent(Log log, long head, long horizon) {
    long upTo(@Nullable Long seq, String field) {
      if (seq == null) {
        return horizon;
      }
      if (seq < 1 || seq > head) {
        throw new Refusal(
            BAD_REQUEST, "%s must be from 1 to %d, the newest event".formatted(field, head));
      }
      if (seq > horizon) {
        throw new Refusal(
            WRONG_PHASE,
            "the events after %d stay hidden until the round or race is over".formatted(horizon));
      }
      return seq;
    }
  }

  private static final Logger LOG = LoggerFactory.getLogger(Archive.class);

  private final Catalogue catalogue;
  private final SessionCache cache;
  private final EventStore store;
  private final Environment environment;
  private final Quota quota;

  Archive(
      Catalogue catalogue,
      SessionCache cache,
      EventStore store,
      Environment environment,
      Quota quota) {
    this.quota = quota;
    this.catalogue = catalogue;
    this.cache = cache;
    this.store = store;
    this.environment = environment;
  }

  /**
   * The replay from the state at {@code from} to seq {@code to}, or if that is null, the horizon.
   */
  public CompletableFuture<Recording> replay(String id, long from, @Nullable Long to) {
    return extent(id)
        .thenApply(
            extent -> {
              long last = extent.upTo(to, "to");
              if (extent.upTo(from, "from") > last) {
                throw new Refusal(BAD_REQUEST, "from must not be greater than to");
              }
              return recording(extent, from, last);
            });
  }

  /** The replay's state at one event. */
  public CompletableFuture<ServerMessage.State> stateAt(String id, long seq) {
    return extent(id)
        .thenCompose(
            extent -> {
              Recording recording = recording(extent, extent.upTo(seq, "seq"), seq);
              return recording.first().whenComplete((state, failure) -> recording.close());
            });
  }

  private Recording recording(Extent extent, long from, long to) {
    return new Recording(
        pages(extent),
        catalogue.library().rulesOf(extent.log()),
        environment.sessionMemory(),
        from,
        to);
  }

  public CompletableFuture<SaveFile> export(String id) {
    return extent(id)
        .thenApply(extent -> new SaveFile(pages(extent), extent.log().game(), extent.horizon()));
  }

  /**
   * Makes a new session from a save file, or refuses the whole of it. Unlike the other methods,
   * this blocks while it reads.
   *
   * @param length in bytes, or -1 if the sender has not said
   */
  public CompletableFuture<Sessions.Ids> load(InputStream file, long length) {
    return mayCopy()
        .thenCompose(
            allowed ->
                length > Limits.SAVE_FILE_BYTES
                    ? failedFuture(SavedLines.tooLarge())
                    : new Import(catalogue, store, environment, quota).from(file));
  }

  private CompletableFuture<Void> mayCopy() {
    return completedFuture(quota)
        .thenAccept(
            it -> {
              it.copiedKib.requireSome();
              it.creations.take();
            });
  }

  /** Makes a new session from the events up to {@code seq}, or if that is null, the horizon. */
  public CompletableFuture<Sessions.Ids> fork(String id, @Nullable Long seq) {
    return extent(id)
        .thenCompose(
            extent -> mayCopy().thenCompose(allowed -> copy(extent, extent.upTo(seq, "seq"))));
  }

  private CompletableFuture<Sessions.Ids> copy(Extent extent, long last) {
    if (last > Limits.EVENTS) {
      throw new Refusal(
          TOO_LARGE, "a session holds " + Limits.EVENTS + " events at most; fork an earlier step");
    }
    Draft draft =
        new Draft(catalogue, store, catalogue.library().rulesOf(extent.log()), quota.copiedKib);
    return pages(extent)
        .drain(last, draft::add)
        .thenCompose(done -> draft.reopen(environment.clock().millis()))
        .exceptionallyCompose(draft::discard);
  }

  /** Erases a log for the holder of its founder's token, and turns everyone out of the session. */
  public CompletableFuture<Void> delete(String id, String token) {
    return catalogue
        .find(id, quota)
        .thenCompose(
            log ->
                Look.at(cache.lease(log), table -> table.seats().isFoundersToken(token))
                    .thenCompose(
                        allowed -> {
                          if (!allowed) {
                            throw quota.missed(
                                new Refusal(
                                    FORBIDDEN,
                                    "only the founder may delete a session: send their token as Authorization: Bearer TOKEN"));
                          }
                          return erase(log, "its founder asked");
                        }));
  }

  CompletableFuture<Void> erase(Log log, String why) {
    return store
        .delete(log)
        .thenCompose(
            done -> {
              LOG.info("Erased {}, as {}", log, why);
              SessionCache.Lease lease = cache.lease(log);
              lease.distrustMemory();
              // The session finds its log gone, and fails all mail, this look included.
              return Look.at(lease, Table::seq).handle((seq, gone) -> null);
            });
  }

  private CompletableFuture<Extent> extent(String id) {
    return catalogue
        .find(id, quota)
        .thenCompose(
            log ->
                Look.at(cache.lease(log), table -> new Extent(log, table.seq(), table.horizon())));
  }

  private LogPages pages(Extent extent) {
    quota.readKib.requireSome();
    return new LogPages(store, extent.log(), environment.turns(), quota.readKib);
  }
}
