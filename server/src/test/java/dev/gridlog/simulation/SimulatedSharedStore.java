package dev.gridlog.simulation;

import dev.gridlog.store.Log;
import dev.gridlog.store.OtherNodes;
import dev.gridlog.store.postgres.SessionRow;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * One node's way to a database that others use too. The real {@link SessionRow} says whose append
 * is taken. It loses notices, and delays the rest.
 */
final class SimulatedSharedStore extends SimulatedStore implements OtherNodes {
  /** What the nodes share, beside the log. */
  static final class Database {
    /** Drops every report of presence, and admits to no loss. */
    boolean dropsPresence;

    private final List<SimulatedSharedStore> clients = new ArrayList<>();
    private SessionRow head = new SessionRow(new End(1, ""), 0, 0);
  }

  private final Database database;
  private final String name;
  private final Queue<Consumer<Listener>> notices = new ArrayDeque<>();
  private Listener listener;

  SimulatedSharedStore(World world, Disk disk, SimulatedNode node, Database database) {
    super(world, disk, node);
    this.database = database;
    this.name = "node" + database.clients.size();
    database.clients.add(this);
  }

  @Override
  boolean moveHead(Append sent) {
    Append append =
        world.planted == PlantedFault.RESUMES_STAY_ON_THEIR_NODE ? withoutNotes(sent) : sent;
    SessionRow head =
        world.planted == PlantedFault.NO_WAITING_RULE
            ? new SessionRow(database.head.end(), 0, 0)
            : database.head;
    boolean accepted = head.accepts(append, world.now);
    if (!accepted && head.end().equals(append.expected())) {
      world.count("append gave way to an older one");
    }
    database.head = head.after(append, world.now);
    return accepted;
  }

  private static Append withoutNotes(Append it) {
    End expected = new End(it.expected().seq(), "");
    return new Append(it.log(), expected, it.events(), "", it.summary(), it.firstTriedAt());
  }

  @Override
  String notes() {
    return database.head.end().notes();
  }

  @Override
  void afterAppending(Append append) {
    if (!append.events().isEmpty()) {
      tellOthers(other -> other.onHead(append.log().key(), append.head()));
    }
  }

  private void tellOthers(Consumer<Listener> notice) {
    for (SimulatedSharedStore other : database.clients) {
      if (other.equals(this) || !other.node.isAlive()) {
        continue;
      }
      if (world.injects("notice was lost", 4)) {
        disk.online.noticeWasLost();
      } else {
        other.notices.add(notice);
        other.node.after(world.lag(), () -> other.notices.remove().accept(other.listener));
      }
    }
  }

  @Override
  public boolean mayExist() {
    return true;
  }

  @Override
  public CompletableFuture<Page> addedAfter(Log log, long seq) {
    return world.planted == PlantedFault.READS_SKIP_THE_TAIL
        ? OtherNodes.NONE.addedAfter(log, seq)
        : call(() -> page(seq + 1, Long.MAX_VALUE, SHORT_PAGE_EVENTS));
  }

  @Override
  public CompletableFuture<Map<Long, Long>> heads(List<Long> keys) {
    return call(() -> Map.of(disk.log.key(), disk.head()));
  }

  @Override
  public void tellPresence(long key, String report) {
    if (!database.dropsPresence) {
      tellOthers(other -> other.onPresence(key, name, report));
    }
  }

  @Override
  public void listen(Listener heard) {
    listener = heard;
  }

  @Override
  public InstantSource clock(InstantSource own) {
    return () -> Instant.ofEpochMilli(world.now);
  }
}
