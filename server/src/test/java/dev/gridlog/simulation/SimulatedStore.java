package dev.gridlog.simulation;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.gridlog.store.EventStore;
import dev.gridlog.store.Log;
import dev.gridlog.store.StoreException;
import dev.gridlog.store.StoredEvent;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One process's way to the disk. It is slow, it fails, and it sometimes lies about having failed.
 */
class SimulatedStore implements EventStore {
  final World world;
  final Disk disk;
  final Node node;

  SimulatedStore(World world, Disk disk, Node node) {
    this.world = world;
    this.disk = disk;
    this.node = node;
  }

  /** Does the work after a while, and answers a while after that. */
  <T> CompletableFuture<T> call(Supplier<T> work) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    node.after(
        world.lag(),
        () -> {
          try {
            failOnceIn(40, "store call failed");
            T result = work.get();
            node.after(world.lag(), () -> answer.complete(result));
          } catch (RuntimeException e) {
            node.after(world.lag(), () -> answer.completeExceptionally(e));
          }
        });
    return answer;
  }

  void failOnceIn(int times, String trouble) {
    if (world.strikes(trouble, times)) {
      throw new StoreException(trouble);
    }
  }

  @Override
  public CompletableFuture<Outcome> append(Log log, List<StoredEvent> events) {
    CompletableFuture<Outcome> outcome =
        call(
            () -> {
              if (events.get(0).seq() != disk.head() + 1) {
                return Outcome.CONFLICT;
              }
              disk.write(events);
              failOnceIn(20, "append happened but was reported as failed");
              return Outcome.APPENDED;
            });
    boolean isEarly = world.stormy && world.plant == World.Plant.ACK_BEFORE_COMMIT;
    return isEarly ? completedFuture(Outcome.APPENDED) : outcome;
  }

  @Override
  public CompletableFuture<Long> read(Log log, Consumer<StoredEvent> reader) {
    return call(
        () -> {
          disk.events.stream().map(this::asRead).forEach(reader);
          return disk.head();
        });
  }

  private StoredEvent asRead(StoredEvent event) {
    boolean forgets =
        world.plant == World.Plant.NO_DEDUPLICATION
            && String.valueOf(event.secrets()).startsWith("{\"request\"");
    return forgets ? event.withoutSecrets() : event;
  }

  @Override
  public CompletableFuture<Log> create(
      String sessionId, String watchId, String game, List<StoredEvent> events) {
    return call(
        () -> {
          disk.log = new Log(1, sessionId, watchId, game);
          disk.write(events);
          return disk.log;
        });
  }

  @Override
  public CompletableFuture<Optional<Log>> find(String id) {
    return call(
        () ->
            Optional.of(disk.log)
                .filter(it -> id.equals(it.sessionId()) || id.equals(it.watchId())));
  }

  // Play uses none of these.

  @Override
  public CompletableFuture<List<StoredEvent>> read(Log log, long from, long to) {
    throw new UnsupportedOperationException();
  }

  @Override
  public CompletableFuture<Void> list(Log log) {
    throw new UnsupportedOperationException();
  }

  @Override
  public CompletableFuture<List<Log>> listed(int most) {
    throw new UnsupportedOperationException();
  }

  @Override
  public CompletableFuture<List<Survey.Entry>> survey(long afterKey, int most) {
    throw new UnsupportedOperationException();
  }

  @Override
  public CompletableFuture<Void> delete(Log log) {
    throw new UnsupportedOperationException();
  }

  @Override
  public CompletableFuture<Void> checkHealth() {
    throw new UnsupportedOperationException();
  }

  @Override
  public void close() {}
}
