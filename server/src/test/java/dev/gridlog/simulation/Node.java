package dev.gridlog.simulation;

import dev.gridlog.limits.Environment;
import dev.gridlog.limits.Memory;
import dev.gridlog.store.EventStore;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** One run of a server process: the real sessions, on the world's thread and clock. */
final class Node {
  final Sessions sessions;
  final List<Link> links = new ArrayList<>();
  private final World world;
  private boolean alive = true;

  Node(World world, long clockErrorMillis, Function<Node, EventStore> store) {
    this.world = world;
    Environment environment =
        new Environment(
            task -> after(world.random.nextInt(2), task),
            task -> after(world.lag(), task),
            this::after,
            () -> Instant.ofEpochMilli(world.read() + clockErrorMillis),
            world.random,
            new Memory(100_000_000),
            new Memory(100_000_000));
    this.sessions = new Sessions(Backstage.LIBRARY, store.apply(this), environment);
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

  boolean isAlive() {
    return alive;
  }

  void crash() {
    alive = false;
    links.forEach(Link::cut);
  }
}
