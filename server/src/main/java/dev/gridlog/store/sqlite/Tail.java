package dev.gridlog.store.sqlite;

import dev.gridlog.store.StoredEvent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.pcollections.ConsPStack;
import org.pcollections.OrderedPMap;
import org.pcollections.PStack;

/**
 * The table {@code tail}, by session, less what is known to have been filed. Immutable, so that a
 * reader takes it as it stands, and a transaction that fails leaves no trace in it.
 *
 * @param runs by key, in the order of their first rows
 * @param newestRow the id of the last row that it has taken in
 * @param bytes of all the parts that it has ever taken in, by which it tells a run's age
 */
record Tail(OrderedPMap<Long, Run> runs, long newestRow, long bytes) {
  static final Tail EMPTY = new Tail(OrderedPMap.empty(), 0, 0);

  /** A run is due to be filed once this much has been appended after its start. */
  private static final int DUE_AFTER_BYTES = 2 * 1024 * 1024;

  /** One session's appends, the newest first. */
  record Run(long firstRow, long firstByte, int count, PStack<TailPart> parts) {
    long head() {
      return parts.get(0).head();
    }

    List<StoredEvent> eventsAfter(long seq, long upTo) {
      Deque<TailPart> wanted = new ArrayDeque<>();
      for (TailPart part : parts) {
        if (part.head() > seq && part.head() - part.count() < upTo) {
          wanted.addFirst(part);
        }
      }
      List<StoredEvent> events = new ArrayList<>();
      wanted.forEach(part -> events.addAll(part.events()));
      events.removeIf(event -> event.seq() <= seq || event.seq() > upTo);
      return events;
    }
  }

  /** Adds a part of the given row. */
  Tail plus(long row, TailPart part) {
    Run old = runs.get(part.key());
    Run run =
        old == null
            ? new Run(row, bytes, part.count(), ConsPStack.singleton(part))
            : new Run(old.firstRow, old.firstByte, old.count + part.count(), old.parts.plus(part));
    return new Tail(runs.plus(part.key(), run), newestRow, bytes + part.bytes());
  }

  Tail upTo(long row) {
    return new Tail(runs, row, bytes);
  }

  Tail minus(long key) {
    return new Tail(runs.minus(key), newestRow, bytes);
  }

  /** 0 for a session that has no run. */
  long headOf(long key) {
    Run run = runs.get(key);
    return run == null ? 0 : run.head();
  }

  Map.@Nullable Entry<Long, Run> oldest() {
    return runs.isEmpty() ? null : runs.entrySet().iterator().next();
  }

  boolean isDue(Run run) {
    return bytes - run.firstByte > DUE_AFTER_BYTES;
  }

  /** The tail as a transaction sees it. That must not be older than this one. */
  Tail caughtUp(Handle sql) {
    Map.Entry<Long, Run> oldest = oldest();
    // Another process does not hear of filing, and so starts afresh now and then.
    boolean isStale = oldest != null && bytes - oldest.getValue().firstByte > 4L * DUE_AFTER_BYTES;
    return sql.select(
            "SELECT id, appends FROM tail WHERE id > ? ORDER BY id", isStale ? 0 : newestRow)
        .reduceResultSet(
            isStale ? EMPTY : this,
            (tail, row, context) -> tail.plusRow(row.getLong(1), row.getBytes(2)));
  }

  private Tail plusRow(long id, byte[] row) {
    Tail tail = this;
    for (TailPart part : TailPart.fromRow(id, row)) {
      tail = tail.plus(id, part);
    }
    return tail.upTo(id);
  }
}
