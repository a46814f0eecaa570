package dev.gridlog.simulation;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.store.Catalog;
import dev.gridlog.store.Dailies;
import dev.gridlog.store.EventStore;
import dev.gridlog.store.EventStore.Append;
import dev.gridlog.store.EventStore.Page;
import dev.gridlog.store.Log;
import dev.gridlog.store.OtherNodes;
import dev.gridlog.store.PictureStore;
import dev.gridlog.store.Snapshots;
import dev.gridlog.store.Store;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.store.Summary;
import dev.gridlog.store.Upkeep;
import java.lang.reflect.Proxy;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * One process's way to the disk. It is slow, it fails, and it sometimes lies about having failed.
 */
class SimulatedStore implements EventStore, Catalog {
  /** So small that tails are often cut short. */
  static final int SHORT_PAGE_EVENTS = 5;

  /** There is always room, and play uses nothing else of it. */
  private static final Upkeep UPKEEP =
      (Upkeep)
          Proxy.newProxyInstance(
              Upkeep.class.getClassLoader(),
              new Class<?>[] {Upkeep.class},
              (proxy, method, arguments) -> completedFuture(null));

  final World world;
  final Disk disk;
  final SimulatedNode node;

  /** The secrets, which hold a command's id, of the events that have met a conflict. */
  private final Set<String> conflicted = new HashSet<>();

  SimulatedStore(World world, Disk disk, SimulatedNode node) {
    this.world = world;
    this.disk = disk;
    this.node = node;
  }

  Store asStore(OtherNodes others) {
    return new Store(
        this,
        this,
        snapshots(),
        PictureStore.NONE,
        others,
        own -> completedFuture(List.of(own)),
        null,
        dailies(),
        UPKEEP,
        () -> completedFuture(null),
        () -> {});
  }

  Dailies dailies() {
    return null;
  }

  Snapshots snapshots() {
    return new SimulatedSnapshots(this);
  }

  /** Does the work after a while, and answers a while after that. */
  <T> CompletableFuture<T> call(Supplier<T> work) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    node.after(
        lag(),
        () -> {
          try {
            failOnceIn(40, "store call failed");
            T result = work.get();
            node.after(lag(), () -> answer.complete(result));
          } catch (StoreException e) {
            node.after(lag(), () -> answer.completeExceptionally(e));
          }
        });
    return answer;
  }

  private long lag() {
    return node.storeDistanceMillis + world.lag();
  }

  void failOnceIn(int times, String fault) {
    if (world.injects(fault, times)) {
      throw new StoreException(fault);
    }
  }

  /** Whether the log ends as the append expects. */
  boolean moveHead(Append append) {
    return append.expected().seq() == disk.head();
  }

  String notes() {
    return "";
  }

  @Override
  public CompletableFuture<Boolean> append(Append append) {
    CompletableFuture<Boolean> appended = call(() -> commit(append));
    boolean isEarly = world.faultsAreOn && world.planted == PlantedFault.ACK_BEFORE_COMMIT;
    return isEarly ? completedFuture(true) : appended;
  }

  private boolean commit(Append append) {
    List<String> commands =
        append.events().stream().map(StoredEvent::secrets).filter(Objects::nonNull).toList();
    if (!moveHead(append)) {
      world.count("append met a conflict");
      conflicted.addAll(commands);
      return false;
    }
    for (String command : commands) {
      if (conflicted.remove(command)) {
        world.count("command was decided again and stored");
      }
    }
    disk.write(
        append.events().stream().map(this::asWritten).toList(),
        world.planted == PlantedFault.SUMMARY_NOT_UPDATED ? null : append.summary(),
        node);
    failOnceIn(20, "append happened but was reported as failed");

    return true;
  }

  private StoredEvent asWritten(StoredEvent event) {
    if (world.planted != PlantedFault.KICK_BY_A_GUEST || !event.type().equals("player_kicked")) {
      return event;
    }
    String guest = Disk.parse(event.data()).get("player").asText();
    return new StoredEvent(event.seq(), event.at(), guest, event.type(), event.data(), null);
  }

  @Override
  public CompletableFuture<Page> read(Log log, long from, long to) {
    return call(() -> page(from, to, world.random.nextBoolean() ? SHORT_PAGE_EVENTS : 1_000));
  }

  Page page(long from, long to, int most) {
    List<StoredEvent> wanted = disk.between(from, to);
    if (from > 1 && wanted.size() > most) {
      world.count("tail was cut short");
    }
    return new Page(disk.head(), notes(), wanted.stream().limit(most).map(this::asRead).toList());
  }

  /** A checksum would catch the change before the checks that it is meant for. */
  private StoredEvent withPlantedFault(StoredEvent it) {
    return world.planted == PlantedFault.NO_DEDUPLICATION
        ? new StoredEvent(it.seq(), it.at(), it.player(), it.type(), it.data(), it.secrets())
        : it;
  }

  private StoredEvent asRead(StoredEvent event) {
    boolean forgets =
        world.planted == PlantedFault.NO_DEDUPLICATION
            && String.valueOf(event.secrets()).startsWith("{\"request\"");
    return forgets ? event.withoutSecrets() : withPlantedFault(event);
  }

  @Override
  public CompletableFuture<Log> create(NewLog log) {
    return call(() -> disk.create(log, node));
  }

  @Override
  public CompletableFuture<Optional<Entry>> find(String id) {
    return call(
        () ->
            Optional.of(disk.log)
                .filter(it -> id.equals(it.sessionId()) || id.equals(it.watchId()))
                .map(log -> new Entry(log, disk.head(), false, disk.summary)));
  }

  // Play uses none of these.

  @Override
  public CompletableFuture<Void> summarise(Log log, long head, Summary summary) {
    throw new UnsupportedOperationException();
  }

  @Override
  public CompletableFuture<Boolean> delete(Log log, long head) {
    throw new UnsupportedOperationException();
  }

  @Override
  public CompletableFuture<List<Entry>> listed(int most) {
    throw new UnsupportedOperationException();
  }

  @Override
  public CompletableFuture<List<Entry>> after(long key, int most) {
    throw new UnsupportedOperationException();
  }
}
