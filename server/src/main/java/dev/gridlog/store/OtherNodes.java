package dev.gridlog.store;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The other processes that write to the same logs. The defaults are for a store that has none. */
public interface OtherNodes {
  OtherNodes NONE = new OtherNodes() {};

  /** Hears them, on the store's thread. Any notice may be lost. */
  interface Listener {
    /** A log has grown, or with a head of 0, has been deleted. */
    void onHead(long key, long head);

    void onPresence(long key, String node, String report);

    /** Notices have certainly been lost. */
    void onGap();
  }

  default boolean mayExist() {
    return false;
  }

  /** What they have added to a log after this seq. */
  default CompletableFuture<EventStore.Page> addedAfter(Log log, long seq) {
    return completedFuture(new EventStore.Page(seq, "", List.of()));
  }

  /** The newest seqs, by key. A deleted log is left out. */
  default CompletableFuture<Map<Long, Long>> heads(List<Long> keys) {
    return completedFuture(Map.of());
  }

  /** Tells them who is in a session here. A later report may take its place on the way. */
  default void tellPresence(long key, String report) {}

  /** Starts to pass notices to the one listener. */
  default void listen(Listener listener) {}

  /** The time that all nodes keep, whatever their own clocks say. */
  default InstantSource clock(InstantSource own) {
    return own;
  }
}
