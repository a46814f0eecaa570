package dev.gridlog.cluster;

import dev.gridlog.limits.Environment;
import dev.gridlog.session.SessionCache;
import dev.gridlog.session.presence.Presence;
import dev.gridlog.store.Log;
import dev.gridlog.store.OtherNodes;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Keeps this node's sessions in step with the other nodes. A notice only wakes a session, which
 * then reads its own log, so a slow poll makes up for any that are lost. An idle session catches up
 * when it is next used. Thread-safe.
 */
@SuppressWarnings("FutureReturnValueIgnored") // After a failure, there is the next poll.
public final class Cluster implements OtherNodes.Listener {
  private final OtherNodes others;
  private final SessionCache cache;
  private final Environment.Timer timer;
  private final AtomicBoolean polling = new AtomicBoolean();

  public Cluster(OtherNodes others, SessionCache cache, Environment.Timer timer) {
    this.others = others;
    this.cache = cache;
    this.timer = timer;
  }

  public void start() {
    others.listen(this);
    tick();
  }

  private void tick() {
    timer.after(Presence.RENEWAL_MILLIS, this::tick);
    cache.keys(true).forEach(key -> update(key, Presence::renew));
    onGap();
  }

  @Override
  public void onGap() {
    List<Long> keys = cache.keys(true);
    if (!keys.isEmpty() && !polling.getAndSet(true)) {
      others
          .heads(keys)
          .whenComplete((heads, failure) -> polling.set(false))
          .thenAccept(heads -> keys.forEach(key -> onHead(key, heads.getOrDefault(key, 0L))));
    }
  }

  @Override
  public void onHead(long key, long head) {
    Log log = head == 0 ? cache.inUse(key) : cache.inUseAndBehind(key, head);
    if (log != null) {
      cache.wake(log);
    }
  }

  @Override
  public void onPresence(long key, String node, String report) {
    update(key, presence -> presence.hear(node, report));
  }

  private void update(long key, Consumer<Presence> change) {
    Log log = cache.inUse(key);
    if (log != null) {
      cache.lease(log).releaseAfter(subscribers -> subscribers.update(change));
    }
  }
}
