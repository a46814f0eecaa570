package dev.gridlog.session;

import dev.gridlog.store.SharedStore;
import dev.gridlog.table.Table;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Keeps this node's sessions in step with the other nodes. A notice only wakes a session, which
 * then reads its own log, so a slow poll makes up for any that are lost. Thread-safe.
 */
final class Cluster implements SharedStore.Listener {
  static final long POLL_MILLIS = 2_000;

  private final SharedStore store;
  private final SessionCache cache;
  private final Environment environment;
  private final AtomicBoolean polling = new AtomicBoolean();

  Cluster(SharedStore store, SessionCache cache, Environment environment) {
    this.store = store;
    this.cache = cache;
    this.environment = environment;
  }

  void start() {
    store.listen(this);
    tick();
  }

  private void tick() {
    environment.timer().after(POLL_MILLIS, this::tick);
    cache.keysInUse().forEach(key -> tellRoom(key, Room::tick));
    onGap();
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // After a failure, there is the next poll.
  public void onGap() {
    List<Long> keys = cache.keysInUse();
    if (!keys.isEmpty() && !polling.getAndSet(true)) {
      store
          .heads(keys)
          .whenComplete((heads, failure) -> polling.set(false))
          .thenAccept(heads -> keys.forEach(key -> onHead(key, heads.getOrDefault(key, 0L))));
    }
  }

  /** An idle session catches up when it is next used. */
  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // Any look makes a session catch up.
  public void onHead(long key, long head) {
    SessionCache.Lease lease = cache.leaseIfInUse(key);
    if (lease != null && (head == 0 || head > lease.head())) {
      Look.at(lease, Table::seq);
    } else if (lease != null) {
      lease.release();
    }
  }

  @Override
  public void onGossip(long key, String node, String text) {
    tellRoom(key, room -> room.hear(node, text));
  }

  private void tellRoom(long key, Consumer<Room> news) {
    SessionCache.Lease lease = cache.leaseIfInUse(key);
    if (lease != null) {
      lease.post(new RoomNews(lease, news));
    }
  }
}
