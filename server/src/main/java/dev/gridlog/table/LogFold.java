package dev.gridlog.table;

import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;

import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.store.StoredEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Builds a table from its log as the events stream by. It runs some way behind them, so that only
 * the last ones, from which a client may resume, pay for having their diffs made.
 */
public final class LogFold implements Consumer<StoredEvent> {
  private final Rules rules;
  private final Memory.Share memory;
  private final int spareDiffs;
  private final long since;
  private final Deque<StoredEvent> newest = new ArrayDeque<>();
  private long newestBytes;
  private @Nullable Table table;
  private long lastSeq;

  /**
   * Keeps the diffs after {@code since}, unless they are too many to resume from, and {@code
   * spareDiffs} more.
   */
  public LogFold(Rules rules, Memory.Share memory, long since, int spareDiffs) {
    this.since = since;
    this.spareDiffs = spareDiffs;
    this.rules = rules;
    this.memory = memory;
  }

  @Override
  public void accept(StoredEvent event) {
    DamagedLog.requireSeq(event, ++lastSeq);
    newest.addLast(event);
    newestBytes += event.data().length();
    while (newest.size() > diffsToKeep() || newestBytes > Limits.RESUMABLE_BYTES) {
      newestBytes -= newest.getFirst().data().length();
      fold(newest.removeFirst(), false);
    }
  }

  private long diffsToKeep() {
    long missed = Math.max(0, lastSeq - since);
    return missed > Limits.RESUMABLE_EVENTS
        ? spareDiffs
        : Math.min(missed + spareDiffs, Limits.RESUMABLE_EVENTS);
  }

  /** Returns the table after the last event, or throws a {@link DamagedLog}. */
  public Table finish() {
    newest.forEach(event -> fold(event, true));
    if (table == null) {
      throw deleted();
    }
    return table;
  }

  private void fold(StoredEvent stored, boolean resumable) {
    LogEntry entry = rules.codec().decode(stored);
    try {
      if (resumable && table != null) {
        table.apply(entry, stored);
      } else {
        table = Table.fold(rules, table, entry, stored);
      }
    } catch (RuntimeException e) {
      throw new DamagedLog(stored, "does not fit the events before it", e);
    }
    memory.require(table.footprint().heapBytes());
  }

  /** What a log with no events means. */
  public static Refusal deleted() {
    return new Refusal(NOT_FOUND, "this session has been deleted");
  }
}
