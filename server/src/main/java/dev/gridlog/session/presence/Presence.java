package dev.gridlog.session.presence;

import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.ServerMessage;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Who is online in a session and where they point, on this node and on others. Each node reports
 * its own people to the session's {@link Followers}, and a report holds for as long as its node is
 * one of them. It belongs to the session's current turn.
 */
public final class Presence {
  private record Report(int spectators, Map<PlayerId, Cursor> players) {}

  private final Followers followers;
  private final InstantSource clock;
  private final Map<PlayerId, Integer> connections = new HashMap<>();
  private final Map<PlayerId, Cursor> here = new LinkedHashMap<>();
  private final Map<String, Report> elsewhere = new LinkedHashMap<>();
  private final Map<PlayerId, Long> offlineSince = new HashMap<>();

  /** What the subscribers have been told. */
  private Map<PlayerId, Cursor> shown = Map.of();

  /** Before this, anyone may have been online unseen. */
  private long watchedSince;

  private int spectatorsHere;
  private boolean reportIsDue;

  public Presence(Followers followers, InstantSource clock) {
    this.followers = followers;
    this.clock = clock;
    this.watchedSince = clock.millis();
  }

  public Followers followers() {
    return followers;
  }

  /** For how long a player is known to have been offline. Nobody, as null, has always been. */
  public long awayMillis(@Nullable PlayerId player) {
    if (player == null) {
      return Long.MAX_VALUE;
    }
    return shown.containsKey(player)
        ? 0
        : clock.millis() - Math.max(watchedSince, offlineSince.getOrDefault(player, 0L));
  }

  public int spectators() {
    return spectatorsHere + elsewhere.values().stream().mapToInt(Report::spectators).sum();
  }

  /** A player's connection has come, or with null, a spectator's. */
  public void arrive(@Nullable PlayerId player) {
    // A session with nobody in it hears no reports.
    if (followers.mayExist() && spectatorsHere == 0 && here.isEmpty()) {
      watchedSince = clock.millis();
    }
    reportIsDue = true;
    if (player == null) {
      spectatorsHere++;
    } else {
      connections.merge(player, 1, Integer::sum);
      here.putIfAbsent(player, Cursor.NONE);
    }
  }

  public void leave(@Nullable PlayerId player) {
    reportIsDue = true;
    if (player == null) {
      spectatorsHere--;
    } else if (connections.computeIfPresent(player, (same, count) -> count == 1 ? null : count - 1)
        == null) {
      here.remove(player);
    }
  }

  /** Whoever holds a thing first keeps it, which everyone else has been told. */
  public void point(PlayerId player, Cursor cursor, BiPredicate<String, String> movesTogether) {
    boolean isTaken =
        !cursor.holding().isEmpty()
            && shown.entrySet().stream()
                .filter(it -> !it.getKey().equals(player) && !it.getValue().holding().isEmpty())
                .anyMatch(it -> movesTogether.test(cursor.holding(), it.getValue().holding()));
    Cursor allowed = isTaken ? Cursor.NONE : cursor;
    reportIsDue |= !allowed.equals(here.replace(player, allowed));
  }

  public List<ServerMessage.Presence> online() {
    return shown.keySet().stream().map(this::messageAbout).toList();
  }

  /** What is different since this was last asked. */
  public List<ServerMessage.Presence> takeChanges() {
    elsewhere.keySet().retainAll(followers.nodes());
    Map<PlayerId, Cursor> now = new LinkedHashMap<>(here);
    for (Report report : elsewhere.values()) {
      report
          .players()
          .forEach(
              (player, cursor) ->
                  now.merge(
                      player,
                      cursor,
                      (first, second) -> first.equals(Cursor.NONE) ? second : first));
    }
    Set<PlayerId> changed = new LinkedHashSet<>(shown.keySet());
    changed.addAll(now.keySet());
    changed.removeIf(player -> Objects.equals(shown.get(player), now.get(player)));
    shown = now;
    changed.forEach(player -> offlineSince.put(player, clock.millis()));
    return changed.stream().map(this::messageAbout).toList();
  }

  private ServerMessage.Presence messageAbout(PlayerId player) {
    return shown.getOrDefault(player, Cursor.NONE).messageAbout(player, shown.containsKey(player));
  }

  /**
   * Tells other nodes the spectators, then each player, such as {@code 2 p1,r2c3, p2,,k7}, if that
   * is due. Returns whether it was.
   */
  public boolean report() {
    reportIsDue |= followers.takeNewcomer();
    boolean reports = reportIsDue && !followers.nodes().isEmpty();
    if (reports) {
      reportIsDue = false;
      StringBuilder report = new StringBuilder().append(spectatorsHere);
      here.forEach((player, cursor) -> report.append(" " + player + "," + cursor.toReport()));
      followers.tellPresence(report.toString());
    }
    return reports;
  }

  public void hear(String node, String report) {
    String[] words = report.split(" ", -1);
    Map<PlayerId, Cursor> players = new LinkedHashMap<>();
    for (int i = 1; i < words.length; i++) {
      String[] parts = words[i].split(",", 2);
      players.put(PlayerId.parse(parts[0]), Cursor.ofReport(parts[1]));
    }
    elsewhere.put(node, new Report(Integer.parseInt(words[0]), players));
    followers.onHeard(node);
  }

  /** To be called every {@link Followers#RENEWAL_MILLIS} while other nodes follow the session. */
  public void renew() {
    reportIsDue = true;
  }
}
