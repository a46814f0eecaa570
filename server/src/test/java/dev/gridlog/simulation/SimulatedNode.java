package dev.gridlog.simulation;

import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Memory;
import dev.gridlog.node.Node;
import dev.gridlog.store.Store;
import dev.gridlog.testing.TestGames;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/** One run of a server process: the real node, on the world's thread and clock. */
final class SimulatedNode {
  final Node server;
  final List<SimulatedSocket> sockets = new ArrayList<>();

  /** Added to each way of each call to the store. */
  long storeDistanceMillis;

  private final World world;
  private boolean alive = true;

  SimulatedNode(World world, long clockErrorMillis, Function<SimulatedNode, Store> store) {
    this.world = world;
    Environment environment =
        new Environment(
            task -> after(world.random.nextInt(2), task),
            task -> after(world.lag(), task),
            this::setTimer,
            () -> Instant.ofEpochMilli(world.read() + clockErrorMillis),
            world.random,
            new Memory(100_000_000),
            new Memory(100_000_000));
    this.server = Node.start(TestGames.ALL, store.apply(this), environment);
  }

  /** Runs a task later, unless the process has died by then. */
  void after(long millis, Runnable task) {
    world.after(
        millis,
        () -> {
          if (alive) {
            task.run();
          }
        });
  }

  private Runnable setTimer(long millis, Runnable task) {
    AtomicBoolean cancelled = new AtomicBoolean();
    after(
        millis,
        () -> {
          if (!cancelled.get()) {
            task.run();
          }
        });
    return () -> cancelled.set(true);
  }

  boolean isAlive() {
    return alive;
  }

  void crash() {
    alive = false;
    sockets.forEach(SimulatedSocket::cut);
  }
}
