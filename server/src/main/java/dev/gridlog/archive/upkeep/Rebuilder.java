package dev.gridlog.archive.upkeep;

import static dev.gridlog.store.StoreException.await;

import dev.gridlog.projection.Summaries;
import dev.gridlog.session.log.SnapshotTaker;
import dev.gridlog.state.Games;
import dev.gridlog.state.LogFold;
import dev.gridlog.state.LogReader;
import dev.gridlog.state.SessionState;
import dev.gridlog.store.Log;
import dev.gridlog.store.Store;

/** Makes again all that the store keeps of a game beside its log: its summary and its snapshots. */
public record Rebuilder(Games games, Store store) {
  /**
   * Blocks, and throws a {@link DamagedLog} or a {@link Refusal} for a log that cannot be opened.
   */
  public void rebuild(Log log) {
    LogFold fold = new LogFold(games.of(log), SessionState::fold, weight -> {});
    SnapshotTaker taker = new SnapshotTaker(store.snapshots(), log, 0);
    await(
        new LogReader(store.events(), log)
            .forEach(Long.MAX_VALUE, event -> taker.add(fold.add(event), fold.state())));
    await(store.snapshots().deleteAll(log));
    await(taker.storeDue(Runnable::run));
    // If the game has moved on meanwhile, it has written its own.
    await(store.events().summarise(log, fold.state().seq(), Summaries.of(fold.state())));
  }
}
