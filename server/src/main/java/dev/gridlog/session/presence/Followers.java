package dev.gridlog.session.presence;

import dev.gridlog.store.EventStore.Page;
import dev.gridlog.store.Log;
import dev.gridlog.store.OtherNodes;
import java.time.InstantSource;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * The other nodes that have people in a session, and so are told what happens here. With none, the
 * session sends no notice and is not polled.
 *
 * <p>A node joins the log's list before it appends or lets anyone in, and reads the tail after
 * that. Those on the list hear of it, and tell it their last append and each later one. So the
 * newcomer misses nothing. The list decides no append: if it is wrong, a move is seen late, at
 * worst with the next request.
 *
 * <p>{@link #isAlone} and {@link #retire} are for any thread; all else belongs to the session's
 * current turn.
 */
public final class Followers {
  /** How often a follower reports who is in the session. */
  public static final long RENEWAL_MILLIS = 2_000;

  private static final long SILENCE_MILLIS = 3 * RENEWAL_MILLIS + 1_000;

  private enum Listing {
    /** This node has nobody in the session. */
    OFF,
    /** It must be put on the list, or put the list right. */
    DUE,
    ON
  }

  private final long key;
  private final OtherNodes otherNodes;
  private final InstantSource clock;
  private final Map<String, Long> heardAt = new LinkedHashMap<>();

  /** Those that have yet to be taken off the list. */
  private final Set<String> silent = new HashSet<>();

  private Listing listing = Listing.OFF;

  private long lastAppend;
  private boolean hasNewcomer;
  private boolean isRetired;
  private volatile boolean isAlone = true;

  public Followers(Log log, OtherNodes otherNodes, InstantSource clock) {
    this.key = log.key();
    this.otherNodes = otherNodes;
    this.clock = clock;
  }

  public boolean isAlone() {
    return isAlone;
  }

  boolean mayExist() {
    return otherNodes.mayExist();
  }

  Set<String> nodes() {
    return heardAt.keySet();
  }

  /** Whether to {@link #follow} before appending or serving anyone. */
  public boolean mustFollow() {
    return listing != Listing.ON && mayExist();
  }

  /** What it gives is for {@link #onFollowed}, in the same turn. */
  public CompletableFuture<List<String>> follow() {
    set(Listing.DUE);
    return otherNodes.follow(key, Set.copyOf(silent));
  }

  public void onFollowed(List<String> others) {
    silent.clear();
    addUnknown(others);
    set(Listing.ON);
  }

  /** A new session may take this one's place, and its place on the list, while a last turn ends. */
  public synchronized void retire() {
    isRetired = true;
  }

  public synchronized void unfollow() {
    if (listing != Listing.OFF && !isRetired) {
      heardAt.clear();
      silent.clear();
      set(Listing.OFF);
      otherNodes.unfollow(key);
    }
  }

  /** Takes in what a poll has read, and says whether the list must be put right. */
  public boolean compareWith(OtherNodes.Status status) {
    if (listing == Listing.OFF) {
      return false;
    }
    heardAt.forEach(
        (node, at) -> {
          if (clock.millis() - at > SILENCE_MILLIS) {
            silent.add(node);
          }
        });
    heardAt.keySet().removeAll(silent);
    addUnknown(status.others());
    set(status.listed() && silent.isEmpty() ? listing : Listing.DUE);
    return listing == Listing.DUE;
  }

  private void addUnknown(List<String> listed) {
    listed.stream()
        .filter(node -> !heardAt.containsKey(node) && !silent.contains(node))
        .forEach(this::onNewcomer);
  }

  /** A node may have missed what was told so far. */
  public void onNewcomer(String node) {
    if (listing != Listing.OFF) {
      heardAt.put(node, clock.millis());
      silent.remove(node);
      hasNewcomer = true;
      set(listing);
      if (lastAppend > 0) {
        otherNodes.tellTail(node, key, Page.headOnly(lastAppend));
      }
    }
  }

  void onHeard(String node) {
    if (heardAt.replace(node, clock.millis()) == null) {
      onNewcomer(node);
    }
  }

  /** Whether one has come since this was last asked. */
  boolean takeNewcomer() {
    boolean had = hasNewcomer;
    hasNewcomer = false;
    return had;
  }

  private void set(Listing next) {
    listing = next;
    isAlone = next != Listing.DUE && heardAt.isEmpty();
  }

  public void tellTail(Page tail) {
    lastAppend = tail.head();
    nodes().forEach(node -> otherNodes.tellTail(node, key, tail));
  }

  void tellPresence(String report) {
    nodes().forEach(node -> otherNodes.tellPresence(node, key, report));
  }

  void tellTalks(String report) {
    nodes().forEach(node -> otherNodes.tellTalks(node, key, report));
  }
}
