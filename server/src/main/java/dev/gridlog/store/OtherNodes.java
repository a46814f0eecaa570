package dev.gridlog.store;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * The other processes that write to the same logs. Each log lists the nodes that follow it, and
 * notices go only to those. The defaults are for a store that has no other nodes.
 */
public interface OtherNodes {
  OtherNodes NONE = new OtherNodes() {};

  /** The most events that a session catches up by in one turn. */
  int TAIL_EVENTS = 250;

  /** Hears them, on the store's thread. A head or a report may be lost without a gap. */
  interface Listener {
    /** A node has changed a log's list, which this one is or was on. Lost only in a gap. */
    void onFollower(long key, String node);

    /**
     * A log has grown, or with a head of 0, has been deleted. The notes count only if its last
     * events come too.
     */
    void onTail(long key, EventStore.Page tail);

    void onPresence(long key, String node, String report);

    default void onTalks(long key, String node, String report) {}

    /** Any notice up to now may have been lost. */
    void onGap();
  }

  /** A log's newest seq, whether its list has this node, and which others it has. */
  record Status(long head, boolean listed, List<String> others) {}

  default boolean mayExist() {
    return false;
  }

  /** What they have added to a log after this seq, or the start of that. */
  default CompletableFuture<EventStore.Page> addedAfter(Log log, long seq) {
    return completedFuture(EventStore.Page.headOnly(seq));
  }

  /**
   * Puts this node on a log's list and takes the {@code silent} ones off. The same commit tells all
   * that are or were on it. Gives the others that are left.
   */
  default CompletableFuture<List<String>> follow(long key, Set<String> silent) {
    return completedFuture(List.of());
  }

  /**
   * Takes this node off a log's list, before any later {@link #follow}. Those left are told the
   * head, in case it never heard of them. If it fails, they take this node off for its silence.
   */
  default void unfollow(long key) {}

  /** By key. A deleted log is left out. */
  default CompletableFuture<Map<Long, Status>> statuses(List<Long> keys) {
    return completedFuture(Map.of());
  }

  /**
   * Tells a node of a durable append. It may hear only the head, and a later append may take its
   * place on the way.
   */
  default void tellTail(String node, long key, EventStore.Page tail) {}

  /** Tells a node who is in a session here. A later report may take its place on the way. */
  default void tellPresence(String node, long key, String report) {}

  /** The same, for the replays that are being presented here. */
  default void tellTalks(String node, long key, String report) {}

  /** Starts to pass notices to the one listener. */
  default void listen(Listener listener) {}

  /** The time that all nodes keep, whatever their own clocks say. */
  default InstantSource clock(InstantSource own) {
    return own;
  }
}
