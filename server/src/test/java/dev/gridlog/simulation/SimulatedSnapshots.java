package dev.gridlog.simulation;

import dev.gridlog.store.Checksum;
import dev.gridlog.store.Log;
import dev.gridlog.store.Snapshots;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Snapshots so close together that short games have many. They get lost, and damaged. */
record SimulatedSnapshots(SimulatedStore store) implements Snapshots {
  @Override
  public int interval() {
    return 8;
  }

  @Override
  public CompletableFuture<Void> save(Log log, Snapshot snapshot) {
    World world = store.world;
    world.check(
        snapshot.seq() <= store.disk.head(), () -> "a snapshot holds what is not in the log");
    return store.call(
        () -> {
          if (world.injects("snapshot was damaged", 10)) {
            byte[] part = world.random.nextBoolean() ? snapshot.state() : snapshot.receipts();
            part[world.random.nextInt(part.length)]++;
          }
          store.disk.snapshots.put(snapshot.seq(), asWritten(snapshot));
          return null;
        });
  }

  private Snapshot asWritten(Snapshot it) {
    return store.world.planted == PlantedFault.SNAPSHOT_WITHOUT_RECEIPTS
        ? new Snapshot(it.seq(), it.version(), it.state(), Checksum.appendTo(new byte[0]))
        : it;
  }

  @Override
  public CompletableFuture<Optional<Snapshot>> latest(Log log, long seq) {
    return store.call(
        () -> {
          if (store.world.injects("snapshots were deleted", 20)) {
            store.disk.snapshots.clear();
          }
          return Optional.ofNullable(store.disk.snapshots.floorEntry(seq)).map(Map.Entry::getValue);
        });
  }

  @Override
  public CompletableFuture<List<Snapshot>> between(Log log, long from, long to) {
    store.world.count("receipts were read from snapshots");
    return store.call(
        () ->
            store.disk.snapshots.subMap(from, true, to, true).values().stream().limit(3).toList());
  }
}
