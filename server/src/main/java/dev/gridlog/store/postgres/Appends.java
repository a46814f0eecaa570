package dev.gridlog.store.postgres;

import dev.gridlog.store.EventStore.Append;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.store.sql.BatchStatement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * An append is one statement, which names one game's key. It moves the head only if the log ends as
 * expected, so nothing is locked or read before it.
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

  private static final String WITH_EVENTS =
      """
      WITH moved AS (%s) INSERT INTO events
      SELECT ?, e.* FROM moved, unnest(?, ?, ?, ?, ?, ?) e WHERE accepted"""
          .formatted(MOVE_HEAD);

  private Appends() {}

  /** Makes them in this order, and says which were accepted. */
  static List<Boolean> write(Handle sql, List<Append> appends, long now) {
    List<Boolean> accepted = new ArrayList<>(appends.size());
    BatchStatement batch = new BatchStatement(WITH_EVENTS);
    for (Append append : appends) {
      List<@Nullable Object> values = valuesToMoveHead(append, now);
      if (append.events().isEmpty()) {
        // No count of rows tells how this one went, so it cannot be part of a batch.
        send(sql, batch, accepted);
        batch = new BatchStatement(WITH_EVENTS);
        accepted.add(
            sql.select(MOVE_HEAD, values.toArray()).mapTo(boolean.class).findOne().orElse(false));
      } else {
        values.add(append.log().key());
        values.addAll(columnsOf(append.events()));
        batch.add(values.toArray());
      }
    }
    send(sql, batch, accepted);
    return accepted;
  }

  private static void send(Handle sql, BatchStatement batch, List<Boolean> accepted) {
    IntStream.of(batch.write(sql)).forEach(rows -> accepted.add(rows > 0));
  }

  private static List<@Nullable Object> valuesToMoveHead(Append it, long now) {
    return new ArrayList<>(
        List.of(
            it.expected().seq(),
            it.expected().notes(),
            it.head(),
            it.notes(),
            it.firstTriedAt(),
            now,
            it.log().key()));
  }

  private static List<Object> columnsOf(List<StoredEvent> events) {
    return List.of(
        events.stream().mapToLong(StoredEvent::seq).toArray(),
        events.stream().mapToLong(StoredEvent::at).toArray(),
        texts(events, StoredEvent::player),
        texts(events, StoredEvent::type),
        texts(events, StoredEvent::data),
        texts(events, StoredEvent::secrets));
  }

  private static Object texts(
      List<StoredEvent> events, Function<StoredEvent, @Nullable String> column) {
    return events.stream().map(column).toArray(String[]::new);
  }
}
