package dev.gridlog.store;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Append-only logs. */
public interface EventStore {
  /**
   * {@code listed} makes it public, and {@code picture} must be in the {@link PictureStore}. Unless
   * {@code unfinishedUntil} is 0, nothing finds it before {@link Upkeep#finish}, and after that
   * time it is erased.
   */
  record NewLog(
      String sessionId,
      String watchId,
      String game,
      boolean listed,
      @Nullable String picture,
      List<StoredEvent> events,
      @Nullable Summary summary,
      long unfinishedUntil) {
    public NewLog(
        String sessionId,
        String watchId,
        String game,
        boolean listed,
        @Nullable String picture,
        List<StoredEvent> events,
        @Nullable Summary summary) {
      this(sessionId, watchId, game, listed, picture, events, summary, 0);
    }
  }

  /**
   * Where a log ends.
   *
   * @param seq of its newest event
   * @param notes what writers on other nodes must know: the ids that resuming clients have taken
   *     over
   */
  record End(long seq, String notes) {}

  /**
   * All or nothing, and only if the log still ends as {@code expected}.
   *
   * @param summary absent if it has not changed
   * @param firstTriedAt of several nodes that keep trying, the one that began first goes first
   */
  record Append(
      Log log,
      End expected,
      List<StoredEvent> events,
      String notes,
      @Nullable Summary summary,
      long firstTriedAt) {
    /** For a log that nobody else is writing to. */
    public static Append of(Log log, List<StoredEvent> events, @Nullable Summary summary) {
      return new Append(log, new End(events.get(0).seq() - 1, ""), events, "", summary, 0);
    }

    public long head() {
      return expected.seq() + events.size();
    }
  }

  /** Some events, with their log's notes and newest seq, which is 0 if it has been deleted. */
  record Page(long head, String notes, List<StoredEvent> events) {
    public static Page headOnly(long head) {
      return new Page(head, "", List.of());
    }
  }

  CompletableFuture<Log> create(NewLog log);

  /** True once every event is on disk. False for a conflict, and then none is. */
  CompletableFuture<Boolean> append(Append append);

  /** How long an append would now wait to share a commit with other logs'. */
  default long nanosToNextCommit() {
    return 0;
  }

  /** The events from one seq to another, both included, or as many of them as make a fair page. */
  CompletableFuture<Page> read(Log log, long from, long to);

  /** The events after a seq, or as many of them as a session catches up by in one turn. */
  default CompletableFuture<Page> readAfter(Log log, long seq) {
    return read(log, seq + 1, seq + OtherNodes.TAIL_EVENTS);
  }

  /** Stores a summary, unless the log has grown past {@code head}. */
  CompletableFuture<Void> summarise(Log log, long head, Summary summary);

  /** Erases a log and its ids, unless it has grown past {@code head}, and says whether it did. */
  CompletableFuture<Boolean> delete(Log log, long head);
}
