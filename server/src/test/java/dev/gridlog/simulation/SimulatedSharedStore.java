package dev.gridlog.simulation;

import dev.gridlog.store.Log;
import dev.gridlog.store.OtherNodes;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One node's way to a database that others use too. A {@link SessionRow} says whose append is
 * taken. It loses notices, and delays the rest.
 */
final class SimulatedSharedStore extends SimulatedStore implements OtherNodes {
  /** What the nodes share, beside the log. */
  static final class Database {
    /** Drops every report of presence, and admits to no loss. */
    boolean dropsPresence;

    private final List<SimulatedSharedStore> clients = new ArrayList<>();
    private final Set<String> followers = new TreeSet<>();
    private final Set<String> newcomers = new TreeSet<>();
    private SessionRow head = new SessionRow(new End(1, ""), 0, 0);
  }

  private final Database database;
  private final String name;
  private final Queue<Consumer<Listener>> notices = new ArrayDeque<>();
  private CompletableFuture<?> unfollowed = CompletableFuture.completedFuture(null);
  private Listener listener;

  SimulatedSharedStore(World world, Disk disk, SimulatedNode node, Database database) {
    super(world, disk, node);
    this.database = database;
    this.name = Integer.toString(database.clients.size());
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

  /** One that is part of a commit is lost only with the listener's connection, which is a gap. */
  private void tell(String to, boolean isPartOfACommit, Consumer<Listener> notice) {
    SimulatedSharedStore other = database.clients.get(Integer.parseInt(to));
    world.count("notice was sent");
    if (!other.node.isAlive()) {
      return;
    }
    boolean isLost = world.injects("notice was lost", 4);
    if (isLost) {
      disk.online.noticeWasLost();
    }
    if (!isLost || isPartOfACommit) {
      other.notices.add(isLost ? Listener::onGap : notice);
      other.node.after(world.lag(), () -> other.notices.remove().accept(other.listener));
    }
  }

  @Override
  public CompletableFuture<List<String>> follow(long key, Set<String> silent) {
    return inOrder(
        () -> {
          Set<String> told = new TreeSet<>(others());
          told.addAll(silent);
          if (database.followers.removeAll(silent)) {
            world.count("silent node was taken off the list");
          }
          database.followers.add(name);
          database.newcomers.add(name);
          told.forEach(to -> tell(to, true, other -> other.onFollower(key, name)));
          failOnceIn(20, "following happened but was reported as failed");
          return others();
        });
  }

  /** As the real store's one writer would. */
  private <T> CompletableFuture<T> inOrder(Supplier<T> work) {
    return unfollowed.handle((done, failure) -> work).thenCompose(this::call);
  }

  private List<String> others() {
    return database.followers.stream().filter(it -> !it.equals(name)).toList();
  }

  @Override
  public void unfollow(long key) {
    unfollowed =
        inOrder(
            () -> {
              long head = disk.head();
              others()
                  .forEach(to -> tell(to, true, other -> other.onTail(key, Page.headOnly(head))));
              return database.followers.remove(name);
            });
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
  public CompletableFuture<Map<Long, Status>> statuses(List<Long> keys) {
    world.count("log was polled");
    return call(
        () ->
            Map.of(
                disk.log.key(),
                new Status(disk.head(), database.followers.contains(name), others())));
  }

  @Override
  public void tellTail(String to, long key, Page tail) {
    if (!database.newcomers.remove(to)
        || world.planted != PlantedFault.NEWCOMER_IS_NOT_TOLD_THE_HEAD) {
      Page told =
          world.injects("append was too long to tell", 4) ? Page.headOnly(tail.head()) : tail;
      tell(to, false, other -> other.onTail(key, told));
    }
  }

  @Override
  public void tellPresence(String to, long key, String report) {
    if (!database.dropsPresence) {
      tell(to, false, other -> other.onPresence(key, name, report));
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
