package dev.gridlog.archive.upkeep;

import static dev.gridlog.store.StoreException.await;

import dev.gridlog.limits.Limits;
import dev.gridlog.store.Catalog;
import dev.gridlog.store.Log;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoredEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Cuts a damaged log back to its good start. Nobody else may be writing to it. It blocks. */
public record Repairer(Store store) {
  /** Why a log is left as it is, or null if it can be cut before this event. */
  public @Nullable String obstacleTo(Log log, long firstBad) {
    if (firstBad <= 1) {
      return "its puzzle is lost, so nothing can be kept; restore a backup, or erase it";
    }
    List<StoredEvent> pair = new ArrayList<>();
    forEachRow(log, firstBad - 1, firstBad, pair::add);
    boolean isAsStored =
        pair.size() == 2
            && pair.get(1).checksum() != StoredEvent.NO_CHECKSUM
            && pair.get(1).isIntactAfter(pair.get(0).checksum());
    return isAsStored ? "that event is as it was stored, perhaps by a newer Gridlog" : null;
  }

  /** Gives what is stored from one seq to another, gaps and damage included. */
  public void forEachRow(Log log, long from, long to, Consumer<StoredEvent> visitor) {
    for (long next = from; next <= to; ) {
      long last = Math.min(to, next + Limits.EVENTS_PER_ARCHIVE_STEP);
      List<StoredEvent> rows = await(store.events().read(log, next, last)).events();
      rows.forEach(visitor);
      next = 1 + (rows.isEmpty() ? last : rows.get(rows.size() - 1).seq());
    }
  }

  /** False if the log has grown since the entry was read. */
  public boolean cutBefore(Catalog.Entry entry, long firstBad) {
    return await(store.upkeep().cut(entry.log(), firstBad - 1, entry.head()));
  }
}
