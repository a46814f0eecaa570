package dev.gridlog.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Wire;
import dev.gridlog.testing.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Three players and a spectator at one game, through a storm of faults and the calm after it. */
final class Simulation {
  private static final int PLAYERS = 3;
  private static final int STEPS = 80;
  private static final long CALM_MILLIS = 20_000;

  final World world;
  final Disk disk;
  final Script script;
  final List<Actor> players = new ArrayList<>();
  private final List<Actor> everyone = new ArrayList<>();
  private final List<Node> nodes = new ArrayList<>();
  private final SimulatedSharedStore.Database database;
  private long offlineUntil;

  /** A leap of the clock can use up the dealer's time, and then no round begins. */
  private boolean leaptBeforeTheStart;

  Simulation(long seed, int nodeCount, World.Plant plant) {
    world = new World(seed, plant);
    disk = new Disk(world);
    script = world.pick(List.of(Script.values()));
    database = nodeCount == 1 ? null : new SimulatedSharedStore.Database();
    while (nodes.size() < nodeCount) {
      nodes.add(newNode());
    }
  }

  private Node newNode() {
    return database == null
        ? new Node(world, 0, node -> new SimulatedStore(world, disk, node))
        : new Node(
            world,
            world.random.nextInt(-9_000, 9_000),
            node -> new SimulatedSharedStore(world, disk, node, database));
  }

  /** Throws an {@link AssertionError} at the first broken promise. */
  Simulation run() {
    gather();
    world.stormy = true;
    for (int step = 0; step < STEPS; step++) {
      world.pick(players).play();
      makeTrouble();
      world.runFor(world.random.nextInt(3) == 0 ? 0 : world.random.nextInt(150));
    }
    world.stormy = false;
    world.runFor(CALM_MILLIS);
    everyone.forEach(Actor::checkAtRest);
    long rounds = stored("round_started");
    long ends = stored("round_ended");
    world.check(rounds <= 1 && ends == rounds, () -> ends + " of " + rounds + " rounds ended");
    world.check(
        rounds == 1 || script != Script.BOGGLE || leaptBeforeTheStart, () -> "no round began");
    world.tally.put("round ended", (int) ends);
    world.runFor(0);
    return this;
  }

  private long stored(String type) {
    return disk.events.stream().filter(event -> event.type().equals(type)).count();
  }

  private void gather() {
    ObjectNode request =
        (ObjectNode) Wire.tree(Map.of("game", script.game, "options", script.options));
    CompletableFuture<Sessions.Ids> created = anyNode().sessions.create(request, Quota.UNLIMITED);
    world.runFor(100);
    assertThat(created).isCompleted();
    for (int seat = Actor.SPECTATOR; seat < PLAYERS; seat++) {
      everyone.add(new Actor(this, seat));
      everyone.get(everyone.size() - 1).connect();
      world.runFor(100);
    }
    players.addAll(everyone.subList(1, everyone.size()));
    if (script.needsStarting()) {
      players.get(0).send(Json.json("{'type':'start'}"));
    }
  }

  private void makeTrouble() {
    if (world.strikes("connection was cut", 8)) {
      world.pick(everyone).cut();
    }
    if (world.strikes("process crashed", 40)) {
      int victim = world.random.nextInt(nodes.size());
      if (nodes.get(victim).isAlive()) {
        nodes.get(victim).crash();
        world.after(world.random.nextInt(300), () -> nodes.set(victim, newNode()));
      }
    }
    if (world.strikes("everyone left", 120)) {
      evictWhateverIsIdle();
    }
  }

  /** Appends and held-up requests may still be under way, and then the session must stay. */
  private void evictWhateverIsIdle() {
    int absence = world.random.nextInt(600);
    offlineUntil = world.now + absence;
    everyone.forEach(Actor::cut);
    world.runFor(absence);
    long idle = idleSessions();
    leaptBeforeTheStart |= players.get(0).awaits("start");
    world.leap(Limits.IDLE_SESSION_MILLIS + 60_000);
    if (idleSessions() < idle) {
      world.count("session was evicted");
    }
  }

  private long idleSessions() {
    return nodes.stream().mapToLong(node -> node.sessions.count(false)).sum();
  }

  Node anyNode() {
    return world.pick(nodes);
  }

  long reconnectMillis() {
    return Math.max(0, offlineUntil - world.now) + 1 + world.random.nextInt(100);
  }
}
