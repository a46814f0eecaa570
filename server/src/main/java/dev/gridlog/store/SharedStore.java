package dev.gridlog.store;

import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** A store that several nodes write to. It also carries their notices, and keeps their time. */
public interface SharedStore extends EventStore {
  /**
   * How a log goes on after a given seq.
   *
   * @param head its newest seq, or 0 if it has been deleted
   * @param events the next ones, which may stop short of the head
   * @param notes what the last locked turn left for the next
   */
  record Tail(long head, List<StoredEvent> events, String notes) {
    public static final Tail DELETED = new Tail(0, List.of(), "");
  }

  /** What a locked turn comes to. */
  record Addition(List<StoredEvent> events, String notes) {}

  /** Hears the other nodes, on the store's thread. Any notice may be lost. */
  interface Listener {
    /** A log has grown, or with a head of 0, has been deleted. */
    void onHead(long key, long head);

    void onGossip(long key, String node, String text);

    /** Notices have certainly been lost. */
    void onGap();
  }

  CompletableFuture<Tail> tail(Log log, long seq);

  /**
   * Locks a log, shows the author its tail, and appends what the author makes of it. The author
   * runs on the store's thread and must not block. If it throws, the future fails with that.
   */
  CompletableFuture<Void> appendLocked(Log log, long seq, Function<Tail, Addition> author);

  /** By key. A deleted log is left out. */
  CompletableFuture<Map<Long, Long>> heads(List<Long> keys);

  /** Tells the other nodes a line about a session. A later one may take its place on the way. */
  void gossip(long key, String text);

  /** Starts to pass notices to the one listener. */
  void listen(Listener listener);

  /** The same on every node, whatever their own clocks say. */
  InstantSource clock();
}
