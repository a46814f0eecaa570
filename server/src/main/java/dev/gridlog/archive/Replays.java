package dev.gridlog.archive;

import static dev.gridlog.protocol.ErrorCode.BAD_REQUEST;
import static dev.gridlog.protocol.ErrorCode.WRONG_PHASE;

import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.session.SessionCache;
import dev.gridlog.session.SessionDirectory;
import dev.gridlog.state.LogReader;
import dev.gridlog.store.Log;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Reads logs out, no further than their horizon, past which players still hide moves from each
 * other. Thread-safe.
 */
public record Replays(SessionDirectory directory, SessionCache cache) {
  /** A log, its newest event, and the newest that may be shown. */
  record Extent(Log log, long head, long horizon) {
    long upTo(@Nullable Long seq, String field) {
      if (seq == null) {
        return horizon;
      } else if (seq < 1 || seq > head) {
        throw new Refusal(
            BAD_REQUEST, "%s must be from 1 to %d, the newest event".formatted(field, head));
      } else if (seq > horizon) {
        throw new Refusal(
            WRONG_PHASE,
            "the events after %d stay hidden until the round or race is over".formatted(horizon));
      }
      return seq;
    }
  }

  /**
   * The replay from the state at {@code from} to seq {@code to}, or if that is null, the horizon.
   */
  public CompletableFuture<Recording> replay(String id, long from, @Nullable Long to, Quota quota) {
    return extent(id, quota)
        .thenApply(
            extent -> {
              long last = extent.upTo(to, "to");
              if (extent.upTo(from, "from") > last) {
                throw new Refusal(BAD_REQUEST, "from must not be greater than to");
              }
              return recording(extent, from, last, quota);
            });
  }

  /** The replay's state at one event; or with null, the state that a spectator sees now. */
  public CompletableFuture<ServerMessage.State> stateAt(
      String id, @Nullable Long seq, Quota quota) {
    if (seq == null) {
      return directory
          .find(id, quota)
          .thenCompose(
              log ->
                  cache.ask(
                      log, state -> new ServerMessage.State(null, state.seq(), state.view(null))));
    }
    return extent(id, quota)
        .thenCompose(
            extent -> {
              Recording recording = recording(extent, extent.upTo(seq, "seq"), seq, quota);
              return recording.first().whenComplete((state, failure) -> recording.close());
            });
  }

  public CompletableFuture<SaveWriter> export(String id, Quota quota) {
    return extent(id, quota)
        .thenApply(
            extent -> new SaveWriter(reader(extent, quota), extent.log().game(), extent.horizon()));
  }

  private Recording recording(Extent extent, long from, long to, Quota quota) {
    return new Recording(
        reader(extent, quota),
        directory.games().of(extent.log()),
        directory.environment(),
        from,
        to);
  }

  CompletableFuture<Extent> extent(String id, Quota quota) {
    return directory
        .find(id, quota)
        .thenCompose(log -> cache.ask(log, state -> new Extent(log, state.seq(), state.horizon())));
  }

  LogReader reader(Extent extent, Quota quota) {
    quota.readKib.requireSome();
    return new LogReader(directory.store().events(), extent.log(), quota.readKib);
  }
}
