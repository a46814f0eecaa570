package dev.gridlog.session;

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
import org.jspecify.annotations.Nullable;

/**
 * Who is online in a session and where they point, on this node and on others. Each node reports
 * its own people now and then, and a report that is not renewed runs out.
 */
final class Attendance {
  /** Where a player points and what they hold, either of which may be nothing. */
  record Cursor(@Nullable String cell, @Nullable String holding) {
    static final Cursor NONE = new Cursor(null, null);
  }

  private record Report(long heardAt, int spectators, Map<PlayerId, Cursor> players) {}

  private static final long REPORT_LIFE_MILLIS = 3 * Cluster.POLL_MILLIS + 1_000;

  private final InstantSource clock;
  private final long openedAt;
  private final Map<PlayerId, Cursor> here = new LinkedHashMap<>();
  private final Map<String, Report> elsewhere = new LinkedHashMap<>();

  /** What the room has been told. */
  private final Map<PlayerId, Cursor> shown = new LinkedHashMap<>();

  private final Map<PlayerId, Long> offlineSince = new HashMap<>();
  private int spectatorsHere;
  private boolean reportIsDue;

  Attendance(InstantSource clock) {
    this.clock = clock;
    this.openedAt = clock.millis();
  }

  /** 0 for a player who is online. After a restart, everyone gets time to come back. */
  long awayMillis(PlayerId player) {
    return shown.containsKey(player)
        ? 0
        : clock.millis() - offlineSince.getOrDefault(player, openedAt);
  }

  int spectators() {
    return spectatorsHere + elsewhere.values().stream().mapToInt(Report::spectators).sum();
  }

  void countSpectators(int more) {
    spectatorsHere += more;
    reportIsDue = true;
  }

  /** A player on this node points somewhere, or with null, has gone. */
  void set(PlayerId player, @Nullable Cursor cursor) {
    Cursor before = cursor == null ? here.remove(player) : here.put(player, cursor);
    reportIsDue |= !Objects.equals(before, cursor);
  }

  List<ServerMessage.Presence> online() {
    return shown.keySet().stream().map(this::presenceOf).toList();
  }

  /** What is different since this was last asked. */
  List<ServerMessage.Presence> takeChanges() {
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
    shown.clear();
    shown.putAll(now);
    changed.forEach(player -> offlineSince.put(player, clock.millis()));
    return changed.stream().map(this::presenceOf).toList();
  }

  private ServerMessage.Presence presenceOf(PlayerId player) {
    Cursor cursor = shown.getOrDefault(player, Cursor.NONE);
    return new ServerMessage.Presence(
        player.toString(), shown.containsKey(player), cursor.cell(), cursor.holding());
  }

  boolean isReportDue() {
    return reportIsDue;
  }

  /** The spectators, then each player, such as {@code 2 p1,r2c3, p2,,k7}. */
  String takeReport() {
    reportIsDue = false;
    StringBuilder report = new StringBuilder().append(spectatorsHere);
    here.forEach(
        (player, cursor) ->
            report.append(
                " "
                    + player
                    + ","
                    + Objects.toString(cursor.cell(), "")
                    + ","
                    + Objects.toString(cursor.holding(), "")));
    return report.toString();
  }

  void hear(String node, String text) {
    String[] words = text.split(" ", -1);
    Map<PlayerId, Cursor> players = new LinkedHashMap<>();
    for (int i = 1; i < words.length; i++) {
      String[] parts = words[i].split(",", -1);
      players.put(PlayerId.parse(parts[0]), new Cursor(orNull(parts[1]), orNull(parts[2])));
    }
    if (text.equals("0")) {
      elsewhere.remove(node);
    } else if (elsewhere.put(node, new Report(clock.millis(), Integer.parseInt(words[0]), players))
        == null) {
      // A node that is new here has yet to hear of us.
      renewReport();
    }
  }

  private static @Nullable String orNull(String text) {
    return text.isEmpty() ? null : text;
  }

  void renewReport() {
    reportIsDue |= spectatorsHere > 0 || !here.isEmpty();
  }

  void forgetSilentNodes() {
    elsewhere.values().removeIf(report -> clock.millis() - report.heardAt() > REPORT_LIFE_MILLIS);
  }
}
