package dev.gridlog.archive.upkeep;

import static dev.gridlog.store.StoreException.await;

import dev.gridlog.codec.DamagedLog;
import dev.gridlog.picture.Pictures;
import dev.gridlog.projection.Summaries;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.session.log.SnapshotTaker;
import dev.gridlog.state.GameType;
import dev.gridlog.state.Games;
import dev.gridlog.state.LogFold;
import dev.gridlog.state.LogReader;
import dev.gridlog.state.Recheck;
import dev.gridlog.store.Catalog;
import dev.gridlog.store.Log;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.StoredEvent;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds each stored event to the checks of an import, and summaries and snapshots to the fold. */
public record Verifier(Games games, Store store) {
  /** {@code firstBad} is the seq of an event, or 0 if the fault is not in one. */
  public record Damage(String message, long firstBad) {}

  /** Blocks, and returns what is wrong with a log, or null. */
  public @Nullable Damage find(Catalog.Entry entry) {
    try {
      String problem = check(entry);
      return problem == null ? null : new Damage(problem, 0);
    } catch (DamagedLog e) {
      return new Damage(String.valueOf(e.getMessage()), e.seq());
    }
  }

  private @Nullable String check(Catalog.Entry entry) {
    Log log = entry.log();
    GameType type = games.find(log.game());
    if (type == null) {
      return "this version of Gridlog has no such game";
    }
    LogFold fold = new LogFold(type, Recheck::fold, heapBytes -> {});
    SnapshotTaker taker = new SnapshotTaker(store.snapshots(), log, 0);
    LogReader reader = new LogReader(store.events(), log);
    long firstWrongSnapshot = 0;
    try {
      for (List<StoredEvent> page = await(reader.next(entry.head()));
          !page.isEmpty();
          page = await(reader.next(entry.head()))) {
        page.forEach(event -> taker.add(fold.add(event), fold.state()));
        for (SnapshotTaker.Due due : taker.takeDue()) {
          if (firstWrongSnapshot == 0 && differs(log, due)) {
            firstWrongSnapshot = due.state().seq();
          }
        }
      }
      String picture = fold.state().board().upload();
      if (picture != null
          && await(store.pictures().usedBy(log))
              .filter(it -> Pictures.idOf(it.jpeg()).equals(picture))
              .isEmpty()) {
        return "its picture is missing or damaged";
      }
      // Only now, since damage to the log itself comes first.
      if (firstWrongSnapshot != 0) {
        return "its snapshot at event %d differs from its log; run gridlog rebuild"
            .formatted(firstWrongSnapshot);
      }
      boolean isRight =
          entry.summary() == null || entry.summary().equals(Summaries.of(fold.state()));
      return isRight ? null : "its summary differs from its log; run gridlog rebuild";
    } catch (Refusal hasNoEvents) {
      return store.catalog().find(log.sessionId()).join().isEmpty()
          ? null
          : DamagedLog.missing(1).getMessage();
    } catch (StoreException e) {
      return e.getMessage();
    }
  }

  /** One that is missing, or of another version, is never used and so does no harm. */
  private boolean differs(Log log, SnapshotTaker.Due due) {
    long seq = due.state().seq();
    return await(store.snapshots().between(log, seq, seq)).stream()
        .filter(stored -> stored.version().equals(due.version()))
        .anyMatch(
            stored ->
                !Arrays.equals(stored.state(), due.encode().state())
                    || !Arrays.equals(stored.receipts(), due.receipts()));
  }
}
