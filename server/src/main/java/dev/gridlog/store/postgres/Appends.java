package dev.gridlog.store.postgres;

import dev.gridlog.store.EventStore.Append;
import dev.gridlog.store.EventStore.End;
import dev.gridlog.store.sql.BatchStatement;
import dev.gridlog.store.sql.EventRows;
import java.util.List;
import org.jdbi.v3.core.Handle;

/**
 * An append moves a log's head if that is as expected, and then inserts its events. Nothing is
 * locked or read before that, and each statement names one game's key.
 *
 * <p>A busy node would win every race against one that must first catch up. So a refused append
 * leaves the time when it was first tried, and for a moment all that began later are refused too.
 */
final class Appends {
  /** Ample to read the tail and decide again, and short enough to wait for a dead node. */
  private static final long WAIT_MILLIS = 1_000;

  private static final String MOVE_HEAD =
      """
      UPDATE sessions SET (head, notes, waiting_since, waiting_until) = (
        SELECT CASE WHEN fits THEN new_head ELSE head END, CASE WHEN fits THEN new_notes ELSE notes END,
          CASE WHEN fits THEN 0 ELSE first_tried END, CASE WHEN fits THEN 0 ELSE now + %d END
        FROM (SELECT head = old_head AND notes = old_notes) a (fits))
      FROM (VALUES (?, ?, ?, ?, ?, ?)) b (old_head, old_notes, new_head, new_notes, first_tried, now)
      WHERE session_key = ? AND NOT erased AND (now >= waiting_until OR first_tried <= waiting_since)
      RETURNING waiting_until = 0 AS accepted"""
          .formatted(WAIT_MILLIS);

  private Appends() {}

  /** Makes them in this order, and says which were accepted. */
  static List<Boolean> write(Handle sql, List<Append> appends, long now) {
    BatchStatement heads = new BatchStatement(MOVE_HEAD);
    for (Append it : appends) {
      End old = it.expected();
      heads.add(
          old.seq(), old.notes(), it.head(), it.notes(), it.firstTriedAt(), now, it.log().key());
    }
    List<Boolean> accepted = heads.writeReturningFlags(sql);
    EventRows events = new EventRows();
    for (int i = 0; i < appends.size(); i++) {
      if (accepted.get(i)) {
        events.add(appends.get(i).log().key(), appends.get(i).events());
      }
    }
    events.write(sql);
    return accepted;
  }
}
