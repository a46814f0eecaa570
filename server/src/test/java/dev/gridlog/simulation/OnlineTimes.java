package dev.gridlog.simulation;

import java.util.ArrayList;
import java.util.List;

/** When each player was really connected, against which a guest's {@code claim} is judged. */
final class OnlineTimes {
  private static final long MINUTE_MILLIS = 60_000;

  /** Ample time for a report of who is online to be renewed, and to reach the other nodes. */
  private static final long NOTICE_MILLIS = 5_000;

  private static final class Period {
    String player;
    SimulatedNode node;
    long from;
    long to = Long.MAX_VALUE;
  }

  private final World world;
  private final List<Period> periods = new ArrayList<>();
  private long noticesFlowSince;

  OnlineTimes(World world) {
    this.world = world;
  }

  /** A node has welcomed a player. Returns what ends the period. */
  Runnable begin(String player, SimulatedNode node) {
    Period period = new Period();
    period.player = player;
    period.node = node;
    period.from = world.now;
    periods.add(period);
    return () -> period.to = Math.min(period.to, world.now);
  }

  void noticeWasLost() {
    noticesFlowSince = world.now;
  }

  /** Whether a node had to know that the player was online in the minute before this time. */
  boolean wasOnline(String player, long at, SimulatedNode judge) {
    return periods.stream()
        .filter(period -> period.player.equals(player))
        .anyMatch(
            period -> {
              boolean isLocal = period.node.equals(judge);
              long margin = isLocal ? 0 : NOTICE_MILLIS;
              long from = isLocal ? period.from : Math.max(period.from, noticesFlowSince);
              long to = Math.min(period.to, at);
              return to - from > margin && at - to < MINUTE_MILLIS - margin;
            });
  }
}
