package dev.gridlog.simulation;

import dev.gridlog.store.Log;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/** One node's way to a database that others use too. It loses notices, and delays the rest. */
final class SimulatedSharedStore extends SimulatedStore implements SharedStore {
  /** What the nodes share, beside the log. */
  static final class Database {
    private final List<SimulatedSharedStore> clients = new ArrayList<>();
    private String notes = "";
    private SimulatedSharedStore lockHolder;
  }

  /** So small that tails are often cut short. */
  private static final int EVENTS_PER_TAIL = 5;

  private final Database database;
  private final String name;
  private final Queue<Consumer<Listener>> notices = new ArrayDeque<>();
  private Listener listener;

  SimulatedSharedStore(World world, Disk disk, Node node, Database database) {
    super(world, disk, node);
    this.database = database;
    this.name = "node" + database.clients.size();
    database.clients.add(this);
  }

  private Tail tailAfter(long seq) {
    return new Tail(
        disk.head(), disk.after(seq).stream().limit(EVENTS_PER_TAIL).toList(), database.notes);
  }

  @Override
  public CompletableFuture<Tail> tail(Log log, long seq) {
    return call(() -> tailAfter(seq));
  }

  @Override
  public CompletableFuture<Void> appendLocked(Log log, long seq, Function<Tail, Addition> author) {
    CompletableFuture<Boolean> locked = new CompletableFuture<>();
    lock(locked);
    return locked
        .thenCompose(held -> call(() -> tailAfter(seq)))
        .thenApply(author)
        .thenCompose(added -> call(() -> commit(log, added)))
        .whenComplete((done, failure) -> database.lockHolder = null)
        .thenAccept(done -> {});
  }

  private void lock(CompletableFuture<Boolean> locked) {
    if (database.lockHolder != null && database.lockHolder.node.isAlive()) {
      node.after(1 + world.lag(), () -> lock(locked));
    } else {
      database.lockHolder = this;
      locked.complete(true);
    }
  }

  private boolean commit(Log log, Addition added) {
    disk.write(added.events());
    database.notes = world.plant == World.Plant.CLAIMS_STAY_ON_THEIR_NODE ? "" : added.notes();
    failOnceIn(20, "append happened but was reported as failed");
    long head = disk.head();
    tellOthers(other -> other.onHead(log.key(), head));
    return true;
  }

  private void tellOthers(Consumer<Listener> notice) {
    for (SimulatedSharedStore other : database.clients) {
      if (!other.equals(this) && other.node.isAlive() && !world.strikes("notice was lost", 4)) {
        other.notices.add(notice);
        other.node.after(world.lag(), () -> other.notices.remove().accept(other.listener));
      }
    }
  }

  @Override
  public CompletableFuture<Map<Long, Long>> heads(List<Long> keys) {
    return call(() -> Map.of(disk.log.key(), disk.head()));
  }

  @Override
  public void gossip(long key, String text) {
    tellOthers(other -> other.onGossip(key, name, text));
  }

  @Override
  public void listen(Listener heard) {
    listener = heard;
  }

  @Override
  public InstantSource clock() {
    return () -> Instant.ofEpochMilli(world.now);
  }
}
