package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.BUSY;
import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;
import static dev.gridlog.protocol.ErrorCode.SERVER_ERROR;
import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;
import static dev.gridlog.protocol.Phrase.phrase;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gridlog.codec.DamagedLog;
import dev.gridlog.limits.LimitReached;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.Upkeep;
import java.time.Duration;
import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns what went wrong into what a client is told. The details go to the log alone. */
public final class Failures {
  private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

  /** Pages retry every few seconds. */
  private static final Cache<Long, Boolean> LATELY_LOGGED =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofHours(1)).build();

  private Failures() {}

  /** For a request that changed nothing, unless it was the store that failed. */
  public static Refusal refusalFor(Throwable thrown) {
    Throwable cause = unwrapped(thrown);
    if (cause instanceof Refusal refusal) {
      return refusal;
    }

    if (cause instanceof DamagedLog damage) {
      return cannotOpen(damage);
    }
    if (cause instanceof StoreException) {
      return storageFailed();
    }
    if (cause instanceof Upkeep.Full full) {
      return LimitReached.refusal(
          "store, as " + full.getMessage(),
          BUSY,
          phrase("this server has no room for new games; those that have begun can go on"));
    }
    LOG.error("A request hit a fault in the server", cause);
    return new Refusal(
        SERVER_ERROR, phrase("the server hit a fault of its own; nothing was changed"));
  }

  /** For a turn or a load that failed. Unless the log is gone, the code is {@code unavailable}. */
  static Refusal refusalFor(Throwable thrown, Log log) {
    Throwable cause = unwrapped(thrown);
    if (cause instanceof Refusal gone && gone.code() == NOT_FOUND) {
      return gone;
    }
    if (cause instanceof Refusal shortage && shortage.code() == BUSY) {
      return new Refusal(UNAVAILABLE, shortage.phrase());
    }
    if (cause instanceof DamagedLog damage) {
      // Without its cause, which may quote the event's secrets.
      if (LATELY_LOGGED.asMap().putIfAbsent(log.key(), true) == null) {
        LOG.error("Cannot open {}: {}", log, damage.getMessage());
      }
      return cannotOpen(damage);
    }
    if (cause instanceof StoreException) {
      LOG.debug("Storage failed for {}: {}", log, cause.getMessage());
    } else {
      LOG.error("A fault in the server interrupted {}", log, cause);
    }
    return storageFailed();
  }

  private static Refusal cannotOpen(DamagedLog damage) {
    return new Refusal(
        UNAVAILABLE,
        phrase("this game's log cannot be opened: {cause}", String.valueOf(damage.getMessage())));
  }

  private static Refusal storageFailed() {
    return new Refusal(
        UNAVAILABLE, phrase("the server cannot use its storage just now; try again shortly"));
  }

  private static Throwable unwrapped(Throwable thrown) {
    Throwable cause = thrown.getCause();
    return thrown instanceof CompletionException && cause != null ? cause : thrown;
  }
}
