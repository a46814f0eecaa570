package dev.gridlog.store.sqlite;

import static java.util.Objects.requireNonNull;

import dev.gridlog.store.EventStore.Append;
import dev.gridlog.store.sql.BatchStatement;
import dev.gridlog.store.sql.EventRows;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Makes a commit cheap. Its appends become one row of a table with no index, where rows of {@code
 * events} would dirty a page of the index for each session. A session's events are filed there
 * later, many at a time, and a row goes once all in it have been.
 *
 * <p>{@link #read} is for any thread, and all else for the writer's, inside a transaction.
 */
final class TailTable {
  /** A run is filed at about this length, so that no commit is held up for long. */
  private static final int LONG_RUN = 256;

  private final boolean readOnly;
  private volatile Tail committed = Tail.EMPTY;

  /** What the transaction that is under way has made of it, if that has touched it. */
  private @Nullable Tail draft;

  /** At the start, and after a commit that failed, only the table can tell what it holds. */
  private boolean isInDoubt = true;

  TailTable(boolean readOnly) {
    this.readOnly = readOnly;
  }

  /** The tail as a transaction sees it. This must be its first query. */
  Tail read(Handle sql) {
    Tail tail = committed.caughtUp(sql);
    if (readOnly) {
      committed = tail;
    }
    return tail;
  }

  void onTransactionEnd(boolean hasCommitted) {
    if (hasCommitted && draft != null) {
      committed = draft;
    }
    isInDoubt = !hasCommitted || (isInDoubt && draft == null);
    draft = null;
  }

  Tail draft(Handle sql) {
    if (draft == null && isInDoubt) {
      // A write first: SQLite waits for the lock only in a transaction that has yet to read.
      sql.execute("DELETE FROM tail WHERE FALSE");
      draft = Tail.EMPTY.caughtUp(sql);
    } else if (draft == null) {
      draft = committed;
    }
    return draft;
  }

  /** Stores each append whose log ends as expected, and says which did. */
  List<Boolean> append(Handle sql, List<Append> appends) {
    Tail tail = draft(sql);
    long row = tail.newestRow() + 1;
    List<Boolean> accepted = new ArrayList<>(appends.size());
    List<TailPart> parts = new ArrayList<>(appends.size());
    Set<Long> longRuns = new LinkedHashSet<>();
    int events = 0;
    for (Append append : appends) {
      long key = append.log().key();
      Tail.Run run = tail.runs().get(key);
      boolean fits = append.expected().seq() == (run != null ? run.head() : filedHead(sql, key));
      accepted.add(fits);
      if (fits && !append.events().isEmpty()) {
        TailPart part = TailPart.of(key, append.events());
        parts.add(part);
        tail = tail.plus(row, part);
        events += part.count();
        if (part.count() + (run == null ? 0 : run.count()) >= LONG_RUN) {
          longRuns.add(key);
        }
      }
    }
    if (!parts.isEmpty()) {
      Tail next = insert(sql, tail, parts);
      draft = next;
      // Twice as many as came in: enough to keep up, and never a long pause.
      Set<Long> toFile = new LinkedHashSet<>(firstOf(longRuns, next, 2 * events, run -> true));
      toFile.addAll(firstOf(next.runs().keySet(), next, 2 * events, next::isDue));
      file(sql, toFile);
    }
    return accepted;
  }

  /** Files some of what is in the rows up to this one, and says whether those are all gone. */
  boolean fileSomeUpTo(Handle sql, long row) {
    draft = insert(sql, draft(sql), List.of());
    List<Long> keys = firstOf(draft.runs().keySet(), draft, LONG_RUN, run -> run.firstRow() <= row);
    if (keys.isEmpty()) {
      deleteFiledRows(sql);
    }
    file(sql, keys);
    return keys.isEmpty();
  }

  private static Tail insert(Handle sql, Tail tail, List<TailPart> parts) {
    BatchStatement insert = new BatchStatement("INSERT INTO tail VALUES (?, ?)");
    insert.add(tail.newestRow() + 1, TailPart.toRow(parts));
    insert.write(sql);
    return tail.upTo(tail.newestRow() + 1);
  }

  /** The first keys, while their runs are wanted and until they have so many events. */
  private static List<Long> firstOf(
      Iterable<Long> keys, Tail tail, int events, Predicate<Tail.Run> isWanted) {
    List<Long> first = new ArrayList<>();
    int taken = 0;
    for (long key : keys) {
      Tail.Run run = requireNonNull(tail.runs().get(key));
      if (taken >= events || !isWanted.test(run)) {
        break;
      }
      first.add(key);
      taken += run.count();
    }
    return first;
  }

  /** Moves these sessions' runs to {@code events}. */
  void file(Handle sql, Collection<Long> keys) {
    if (keys.isEmpty()) {
      return;
    }
    Tail tail = draft(sql);
    EventRows events = new EventRows();
    BatchStatement heads = new BatchStatement("UPDATE sessions SET head = ? WHERE session_key = ?");
    for (long key : keys) {
      // After a restart, a run may hold events that have been filed, or of a log that is gone.
      long filed = filedHead(sql, key);
      if (filed >= 0 && tail.headOf(key) > filed) {
        events.add(key, requireNonNull(tail.runs().get(key)).eventsAfter(filed, Long.MAX_VALUE));
        heads.add(tail.headOf(key), key);
      }
      tail = tail.minus(key);
    }
    events.write(sql);
    heads.write(sql);
    draft = tail;
    deleteFiledRows(sql);
  }

  private void deleteFiledRows(Handle sql) {
    Tail tail = draft(sql);
    Map.Entry<Long, Tail.Run> oldest = tail.oldest();
    sql.execute(
        "DELETE FROM tail WHERE id < ?",
        oldest == null ? tail.newestRow() : oldest.getValue().firstRow());
  }

  /**
   * -1 for a log that has been erased. As an update, since it may be a transaction's first step.
   */
  private static long filedHead(Handle sql, long key) {
    return sql.select(
            "UPDATE sessions SET head = head WHERE session_key = ? AND NOT erased RETURNING head",
            key)
        .mapTo(long.class)
        .findOne()
        .orElse(-1L);
  }
}
