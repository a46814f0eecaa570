package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;

import dev.gridlog.game.SavedText;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.TimeLimit;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoredEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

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

  private final Catalogue catalogue;
  private final SessionCache cache;
  private final EventStore store;
  private final Environment environment;

  Archive(Catalogue catalogue, SessionCache cache, EventStore store, Environment environment) {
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
  public CompletableFuture<ServerMessage> stateAt(String id, long seq) {
    return extent(id)
        .thenCompose(extent -> recording(extent, extent.upTo(seq, "seq"), seq).next())
        .thenApply(frames -> frames.get(0));
  }

  private Recording recording(Extent extent, long from, long to) {
    return new Recording(pages(extent), catalogue.rulesOf(extent.log()), from, to);
  }

  public CompletableFuture<SaveFile> export(String id) {
    return extent(id)
        .thenApply(extent -> new SaveFile(pages(extent), extent.log().game(), extent.horizon()));
  }

  /** Makes a new session from a save file, or refuses the whole of it. */
  public CompletableFuture<Sessions.Ids> load(byte[] file) {
    return SlowWork.start(limit -> read(file, limit), Limits.IMPORT_MILLIS, environment)
        .thenCompose(saved -> reopen(saved.rules(), saved.events()));
  }

  private SavedGame read(byte[] file, TimeLimit limit) {
    try {
      return SavedGame.read(
          SavedText.decode(file), catalogue.games(), environment.clock().millis(), limit);
    } catch (SavedGame.Damage damage) {
      throw damage.refusal();
    }
  }

  /** Makes a new session from the events up to {@code seq}, or if that is null, the horizon. */
  public CompletableFuture<Sessions.Ids> fork(String id, @Nullable Long seq) {
    return extent(id)
        .thenCompose(
            extent -> {
              List<StoredEvent> copies = new ArrayList<>();
              return pages(extent)
                  .drain(extent.upTo(seq, "seq"), event -> copies.add(event.withoutSecrets()))
                  .thenCompose(done -> reopen(catalogue.rulesOf(extent.log()), copies));
            });
  }

  private CompletableFuture<Sessions.Ids> reopen(Rules rules, List<StoredEvent> past) {
    long at = Math.max(environment.clock().millis(), past.get(past.size() - 1).at());
    LogEntry reopened =
        new LogEntry(new Stamp(past.size() + 1, at, null), new SessionEvent.Reopened(), null);
    List<StoredEvent> events = new ArrayList<>(past);
    events.add(rules.codec().encode(reopened));
    return catalogue.add(rules, events).thenApply(Sessions.Ids::of);
  }

  /** Erases a log for the holder of its founder's token, and turns everyone out of the session. */
  public CompletableFuture<Void> delete(String id, String token) {
    return catalogue
        .find(id)
        .thenCompose(
            log ->
                Look.at(cache.lease(log), table -> table.seats().isFoundersToken(token))
                    .thenCompose(allowed -> erase(log, allowed)));
  }

  private CompletableFuture<Void> erase(Log log, boolean allowed) {
    if (!allowed) {
      throw new Refusal(
          FORBIDDEN,
          "only the founder may delete a session: send their token as Authorization: Bearer TOKEN");
    }
    return store
        .delete(log)
        .thenCompose(
            done -> {
              SessionCache.Lease lease = cache.lease(log);
              lease.distrustMemory();
              // The session finds its log gone, and fails all mail, this look included.
              return Look.at(lease, Table::seq).handle((seq, gone) -> null);
            });
  }

  private CompletableFuture<Extent> extent(String id) {
    return catalogue
        .find(id)
        .thenCompose(
            log ->
                Look.at(cache.lease(log), table -> new Extent(log, table.seq(), table.horizon())));
  }

  private LogPages pages(Extent extent) {
    return new LogPages(store, extent.log(), environment.turns());
  }
}
