package dev.gridlog.simulation;

import java.util.List;

/** A game that is on one node, and someone who then comes to it on another in the midst of play. */
record ChangeOver(Simulation simulation) {
  /** Ample for notices, and far too short to count on a poll. */
  private static final long PROMPT_MILLIS = 300;

  void run() {
    if (simulation.nodes.size() == 1) {
      return;
    }
    World world = simulation.world;
    simulation.everyone.forEach(actor -> move(actor, simulation.nodes.get(0)));
    simulation.recover();

    List<Integer> before = costs();
    simulation.players.forEach(Actor::chat);
    world.runFor(5_000);
    world.check(costs().equals(before), () -> "a game on one node paid for the others");

    Actor newcomer = world.pick(simulation.everyone);
    move(newcomer, simulation.nodes.get(1));
    // The last move may fall anywhere in the newcomer's way in.
    for (long end = world.now + world.random.nextInt(160); world.now < end; ) {
      world.pick(simulation.players).chat();
      world.runFor(world.random.nextInt(8));
    }
    world.runFor(2 * PROMPT_MILLIS);
    checkAllHaveSeenAll();
    world.pick(simulation.players).chat();
    world.runFor(PROMPT_MILLIS);
    checkAllHaveSeenAll();
    world.count("newcomer came on a second node");
  }

  private void move(Actor actor, SimulatedNode node) {
    simulation.pinned.put(actor, node);
    actor.cut();
  }

  private List<Integer> costs() {
    return List.of(
        simulation.world.tally.getOrDefault("notice was sent", 0),
        simulation.world.tally.getOrDefault("log was polled", 0));
  }

  private void checkAllHaveSeenAll() {
    long acknowledged = simulation.acknowledged;
    simulation.world.check(
        simulation.everyone.stream().allMatch(actor -> actor.hasSeen(acknowledged)),
        () -> "a move was missed at the change-over");
  }
}
