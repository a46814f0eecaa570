package dev.gridlog.cluster;

import dev.gridlog.limits.Environment;
import dev.gridlog.session.SessionCache;
import dev.gridlog.session.fanout.Subscribers;
import dev.gridlog.session.presence.Followers;
import dev.gridlog.session.presence.Presence;
import dev.gridlog.store.EventStore.Page;
import dev.gridlog.store.Log;
import dev.gridlog.store.OtherNodes;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps this node's sessions in step with the other nodes that follow them. What a notice does not
 * bring, a session reads from its own log, so a slow poll makes up for any that are lost. A session
 * that no other node follows is polled only after a gap, and an idle one catches up when it is next
 * used. Thread-safe.
 */
@SuppressWarnings("FutureReturnValueIgnored") // After a failure, there is the next poll.
public final class Cluster implements OtherNodes.Listener {
  private final OtherNodes others;
  private final SessionCache cache;
  private final Environment.Timer timer;
  private final AtomicBoolean polling = new AtomicBoolean();
  private final AtomicBoolean hadGap = new AtomicBoolean();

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
    timer.after(Followers.RENEWAL_MILLIS, this::tick);
    cache.sharedKeys().forEach(key -> update(key, Presence::renew));
    poll();
  }

  @Override
  public void onGap() {
    hadGap.set(true);
    poll();
  }

  private void poll() {
    if (polling.getAndSet(true)) {
      return;
    }
    boolean pollsAll = hadGap.getAndSet(false);
    List<Long> keys = pollsAll ? cache.keysInUse() : cache.sharedKeys();
    if (keys.isEmpty()) {
      polling.set(false);
      return;
    }
    others
        .statuses(keys)
        .thenAccept(statuses -> keys.forEach(key -> onStatus(key, statuses.get(key))))
        .whenComplete(
            (done, failure) -> {
              hadGap.compareAndSet(false, pollsAll && failure != null);
              polling.set(false);
            });
  }

  private void onStatus(long key, OtherNodes.@Nullable Status status) {
    onTail(key, Page.headOnly(status == null ? 0 : status.head()));
    if (status != null) {
      update(
          key,
          presence -> {
            if (presence.followers().compareWith(status)) {
              wake(key);
            }
          });
    }
  }

  @Override
  public void onFollower(long key, String node) {
    update(key, presence -> presence.followers().onNewcomer(node));
  }

  @Override
  public void onTail(long key, Page tail) {
    if (tail.head() == 0) {
      wake(key);
    } else {
      cache.catchUp(key, tail);
    }
  }

  private void wake(long key) {
    Log log = cache.inUse(key);
    if (log != null) {
      cache.wake(log);
    }
  }

  @Override
  public void onPresence(long key, String node, String report) {
    update(key, presence -> presence.hear(node, report));
  }

  @Override
  public void onTalks(long key, String node, String report) {
    withSubscribers(key, them -> them.updateTalks(talks -> talks.hear(node, report)));
  }

  private void update(long key, Consumer<Presence> change) {
    withSubscribers(key, them -> them.update(change));
  }

  private void withSubscribers(long key, Consumer<Subscribers> change) {
    Log log = cache.inUse(key);
    if (log != null) {
      cache.lease(log).releaseAfter(change);
    }
  }
}
