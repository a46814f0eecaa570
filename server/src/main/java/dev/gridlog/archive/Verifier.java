package dev.gridlog.archive;

import dev.gridlog.codec.DamagedLog;
import dev.gridlog.projection.Summaries;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.state.GameType;
import dev.gridlog.state.Games;
import dev.gridlog.state.LogFold;
import dev.gridlog.state.LogReader;
import dev.gridlog.state.Recheck;
import dev.gridlog.store.Catalog;
import dev.gridlog.store.Log;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoreException;
import org.jspecify.annotations.Nullable;

/**
 * Holds every event of a stored log to the checks that an import makes, and its summary to the
 * fold.
 */
public record Verifier(Games games, Store store) {
  /** Blocks, and returns what is wrong with a log, or null. */
  public @Nullable String damageIn(Catalog.Entry entry) {
    Log log = entry.log();
    GameType type = games.find(log.game());
    if (type == null) {
      return "this version of Gridlog has no such game";
    }
    LogFold fold = new LogFold(type, Recheck::fold, heapBytes -> {});
    try {
      StoreException.await(new LogReader(store.events(), log).forEach(entry.head(), fold::add));
      boolean isRight =
          entry.summary() == null || entry.summary().equals(Summaries.of(fold.state()));
      return isRight ? null : "its summary differs from its log; run gridlog rebuild";
    } catch (Refusal hasNoEvents) {
      return store.catalog().find(log.sessionId()).join().isEmpty()
          ? null
          : DamagedLog.missing(1).getMessage();
    } catch (DamagedLog | StoreException e) {
      return e.getMessage();
    }
  }
}
