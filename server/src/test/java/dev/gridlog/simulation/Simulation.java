package dev.gridlog.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Quota;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.Log;
import dev.gridlog.store.OtherNodes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Three players and a spectator at one game. They play while faults are injected, and recover. Some
 * seeds go on to a node that is always busy, to guests who want the host's role, or to a newcomer
 * on a second node.
 */
final class Simulation {
  private static final int PLAYERS = 3;
  private static final int STEPS = 80;
  private static final long RECOVERY_MILLIS = 20_000;
  private static final long QUIET_MILLIS = 300;

  /** How long a move may take on a distant node, while a near one writes without a break. */
  private static final long STARVATION_MILLIS = 1_000;

  final World world;
  final Disk disk;
  final Script script;
  final List<Actor> players = new ArrayList<>();

  /** The newest seq that anyone has had an ack for. */
  long acknowledged;

  final List<Actor> everyone = new ArrayList<>();
  final List<SimulatedNode> nodes = new ArrayList<>();
  private final SimulatedSharedStore.Database database = new SimulatedSharedStore.Database();
  private final int nodeCount;

  /** Whether a proxy sends nearly all connections to one node, for as long as that is up. */
  private final boolean isRouted;

  /** Those who connect to a given node. */
  final Map<Actor, SimulatedNode> pinned = new HashMap<>();

  /** A leap of the clock can use up the dealer's time, and then no round begins. */
  private boolean leaptBeforeTheStart;

  Simulation(long seed, int nodeCount, PlantedFault planted) {
    this.nodeCount = nodeCount;
    world = new World(seed, planted);
    disk = new Disk(world);
    script = world.pick(List.of(Script.values()));
    isRouted = world.random.nextBoolean();
    while (nodes.size() < nodeCount) {
      nodes.add(newNode());
    }
  }

  private SimulatedNode newNode() {
    if (nodeCount == 1) {
      return new SimulatedNode(
          world, 0, node -> new SimulatedStore(world, disk, node).asStore(OtherNodes.NONE));
    }
    return new SimulatedNode(
        world,
        world.random.nextInt(-9_000, 9_000),
        node -> {
          SimulatedSharedStore store = new SimulatedSharedStore(world, disk, node, database);
          return store.asStore(store);
        });
  }

  /** Throws an {@link AssertionError} at the first broken promise. */
  Simulation run() {
    createAndJoin();
    world.faultsAreOn = true;
    for (int step = 0; step < STEPS; step++) {
      world.pick(players).play();
      injectFaults();
      world.runFor(world.random.nextInt(3) == 0 ? 0 : world.random.nextInt(150));
    }
    world.faultsAreOn = false;
    recover();
    switch (world.random.nextInt(5)) {
      case 2 -> new ChangeOver(this).run();
      case 0 -> moveBesideABusyNode();
      case 1 -> claimAsGuests();
      default -> world.pick(players).send(Actor.command("lock"));
    }
    if (isPaused()) {
      players.forEach(player -> player.send(Actor.command("pause").put("paused", false)));
    }
    recover();
    checkRounds();
    return this;
  }

  private void createAndJoin() {
    ObjectNode options = (ObjectNode) Wire.tree(script.options);
    CompletableFuture<Log> created =
        anyNode().server.directory().create(script.game, options, Quota.UNLIMITED);
    world.runFor(100);
    assertThat(created).isCompleted();
    for (int number = Actor.SPECTATOR; number < PLAYERS; number++) {
      everyone.add(new Actor(this, number));
      everyone.get(everyone.size() - 1).connect();
      world.runFor(100);
    }
    players.addAll(everyone.subList(1, everyone.size()));
    if (world.random.nextInt(3) == 0) {
      players.get(0).send(Actor.command("bot").put("skill", "champion"));
    }
    if (script == Script.TEAMS) {
      world.pick(players).send(Actor.command("team").put("team", 1));
      players.get(0).send(Actor.command("handicap").put("player", "p2").put("multiplier", 1.5));
    }
    if (script.needsStarting()) {
      players.get(0).send(Actor.command("start"));
    }
  }

  private void injectFaults() {
    if (world.injects("connection was cut", 8)) {
      world.pick(everyone).cut();
    }
    if (world.injects("process crashed", 40)) {
      restartAnyNode();
    }
    if (world.injects("everyone left", 120)) {
      evictWhateverIsIdle();
    }
  }

  private void restartAnyNode() {
    int victim = world.random.nextInt(nodes.size());
    if (nodes.get(victim).isAlive()) {
      nodes.get(victim).crash();
      world.after(world.random.nextInt(300), () -> nodes.set(victim, newNode()));
    }
  }

  /** Appends and held-up requests may still be under way, and then the session must stay. */
  private void evictWhateverIsIdle() {
    int absence = world.random.nextInt(600);
    everyone.forEach(actor -> actor.goOfflineFor(absence));
    world.runFor(absence);
    long idle = idleSessions();
    leaptBeforeTheStart |= players.get(0).awaits("start");
    world.leap(Limits.IDLE_SESSION_MILLIS + 60_000);
    // No notice flows during a leap.
    disk.online.noticeWasLost();
    if (idleSessions() < idle) {
      world.count("session was evicted");
    }
  }

  private long idleSessions() {
    return nodes.stream().mapToLong(node -> node.server.cache().idleKeys().size()).sum();
  }

  void recover() {
    world.runFor(RECOVERY_MILLIS);
    // A bot's move may be on its way.
    while (world.now - disk.events.get(disk.events.size() - 1).at() < QUIET_MILLIS) {
      world.runFor(QUIET_MILLIS);
    }
    everyone.forEach(Actor::checkAtRest);
    world.runFor(0);
  }

  /** The distant node always finds that the log has moved on, unless the busy one waits for it. */
  private void moveBesideABusyNode() {
    Actor busy = world.pick(players);
    List<Actor> elsewhere = players.stream().filter(it -> !it.node().equals(busy.node())).toList();
    if (elsewhere.isEmpty()) {
      return;
    }
    Actor distant = world.pick(elsewhere);
    distant.node().storeDistanceMillis = 15;
    long deadline = world.now + STARVATION_MILLIS;
    distant.chat();
    while (distant.isWaiting() && world.now < deadline) {
      busy.chat();
      world.runFor(4);
    }
    world.check(!distant.isWaiting(), () -> "a node starved beside a busy one");
    world.count("move was made beside a busy node");
    distant.node().storeDistanceMillis = 0;
  }

  /**
   * The host may go away, for less than a minute or for more. A guest often claims just as they
   * reconnect, perhaps to a node that has yet to hear who is online.
   */
  private void claimAsGuests() {
    database.dropsPresence = world.planted == PlantedFault.PRESENCE_STAYS_ON_ITS_NODE;
    List<Actor> guests = players.stream().filter(player -> !player.isHost()).toList();
    long end = world.now + world.random.nextInt(50_000, 100_000);
    if (world.random.nextBoolean()) {
      players.stream().filter(Actor::isHost).forEach(host -> host.goOfflineFor(end - world.now));
    }
    while (world.now < end) {
      world.runFor(world.random.nextInt(20_000));
      Actor guest = world.pick(guests);
      if (world.random.nextInt(3) == 0) {
        guest.cut();
      } else if (world.random.nextInt(10) == 0) {
        restartAnyNode();
      }
      guest.send(Actor.command("claim"));
    }
    world.runFor(1_000);
    database.dropsPresence = false;
  }

  private boolean isPaused() {
    return disk.model.viewAt(disk.head(), null).get("board").has("paused");
  }

  private void checkRounds() {
    int rounds = world.tally.getOrDefault("stored round_started", 0);
    int ends = world.tally.getOrDefault("stored round_ended", 0);
    // The host may be a seat whose welcome was lost, which nobody can speak for.
    boolean staysPaused = isPaused() && players.stream().noneMatch(Actor::isHost);
    world.check(
        rounds <= 1 && (ends == rounds || staysPaused),
        () -> ends + " of " + rounds + " rounds ended");
    world.check(
        rounds == 1 || script != Script.BOGGLE || leaptBeforeTheStart, () -> "no round began");
    world.runFor(0);
  }

  /** Now and then, has someone on another node read at once. */
  void onAcknowledged(long seq, SimulatedNode node) {
    acknowledged = Math.max(acknowledged, seq);
    Actor reader = world.pick(everyone);
    if (reader.node() != null && !reader.node().equals(node) && world.injects("sync was sent", 3)) {
      reader.sync();
    }
  }

  SimulatedNode nodeFor(Actor actor) {
    if (pinned.containsKey(actor)) {
      return pinned.get(actor);
    }
    return isRouted && !world.injects("connection came with no route", 6)
        ? nodes.stream().filter(SimulatedNode::isAlive).findFirst().orElse(nodes.get(0))
        : anyNode();
  }

  private SimulatedNode anyNode() {
    return world.pick(nodes);
  }
}
