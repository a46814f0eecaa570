package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;

import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage.Presence;
import dev.gridlog.protocol.Wire;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The connections in a session, and what they are sent. None of this is in the log, and all of it
 * reflects only durable events. It belongs to the session's current turn.
 */
final class Room {
  /** Where a player points and what they hold, either of which may be nothing. */
  record Cursor(@Nullable String cell, @Nullable String holding) {
    static final Cursor NONE = new Cursor(null, null);
  }

  private final Set<Visit> visits = new LinkedHashSet<>();
  private final Map<PlayerId, List<Visit>> online = new LinkedHashMap<>();
  private final Map<PlayerId, Cursor> cursors = new HashMap<>();
  private final Set<Visit> unflushed = new LinkedHashSet<>();
  private final Claims claims = new Claims();
  private final Map<PlayerId, Long> offlineSince = new HashMap<>();
  private final InstantSource clock;
  private final long openedAt;
  private int spectators;

  /** The last diff that went out. Every visit stands there. */
  private long seq;

  Room(InstantSource clock) {
    this.clock = clock;
    this.openedAt = clock.millis();
  }

  /** 0 for a player who is online. After a restart, everyone gets time to come back. */
  long awayMillis(PlayerId player) {
    return online.containsKey(player)
        ? 0
        : clock.millis() - offlineSince.getOrDefault(player, openedAt);
  }

  /** Lets a visit in. Its greeting brings it up to {@link #seq}. */
  void admit(Visit visit, List<byte[]> greeting) {
    PlayerId player = visit.player();
    List<byte[]> messages = new ArrayList<>(greeting);
    for (PlayerId other : online.keySet()) {
      if (!other.equals(player)) {
        messages.add(presenceOf(other));
      }
    }
    visits.add(visit);
    unflushed.add(visit);
    visit.conversation().admit(visit, messages);
    if (player == null) {
      spectators++;
      return;
    }
    List<Visit> seat = online.computeIfAbsent(player, first -> new ArrayList<>(1));
    seat.add(visit);
    if (seat.size() == 1) {
      announce(player);
    }
  }

  void remove(Visit visit) {
    if (!visits.remove(visit)) {
      return;
    }
    PlayerId player = visit.player();
    if (player == null) {
      spectators--;
      return;
    }
    List<Visit> seat = Objects.requireNonNull(online.get(player));
    seat.remove(visit);
    if (seat.isEmpty()) {
      online.remove(player);
      offlineSince.put(player, clock.millis());
      cursors.remove(player);
      announce(player);
    }
  }

  void broadcast(Diff diff) {
    seq = diff.seq();
    visits.forEach(visit -> send(visit, diff.messageFor(visit.player())));
    if (diff.unseated() != null) {
      visitsOf(diff.unseated()).forEach(this::remove);
    }
  }

  /** After a failed append, shows the events that turned out to be in the log all the same. */
  void catchUp(Table table) {
    if (!visits.isEmpty()) {
      table
          .recentDiffs()
          .between(seq, table.seq())
          .ifPresentOrElse(
              missed -> missed.forEach(this::broadcast),
              () -> disconnectAll(new Refusal(UNAVAILABLE, "the game has moved on; resume")));
    }
    seq = table.seq();
  }

  void moveCursor(PlayerId player, Cursor cursor) {
    if (online.containsKey(player) && !cursor.equals(cursors.getOrDefault(player, Cursor.NONE))) {
      cursors.put(player, cursor);
      announce(player);
    }
  }

  private void announce(PlayerId player) {
    byte[] presence = presenceOf(player);
    for (Visit visit : visits) {
      if (!player.equals(visit.player())) {
        send(visit, presence);
      }
    }
  }

  private byte[] presenceOf(PlayerId player) {
    Cursor cursor = cursors.getOrDefault(player, Cursor.NONE);
    return Wire.encode(
        new Presence(
            player.toString(), online.containsKey(player), cursor.cell(), cursor.holding()));
  }

  private void send(Visit visit, byte[] message) {
    unflushed.add(visit);
    visit.conversation().send(visit, message);
  }

  /** Settles the visit's oldest unanswered request. Only a cursor's has no reply. */
  void answer(Visit visit, byte @Nullable [] reply) {
    unflushed.add(visit);
    visit.conversation().answer(reply);
  }

  /** One write for each connection, however many messages a turn had for it. */
  void flush() {
    unflushed.forEach(visit -> visit.conversation().flush());
    unflushed.clear();
  }

  void disconnectAll(Refusal unavailable) {
    for (Visit visit : visits) {
      visit.drop();
      visit.conversation().disconnect(visit, unavailable);
    }
    visits.clear();
    online.keySet().forEach(player -> offlineSince.put(player, clock.millis()));
    online.clear();
    cursors.clear();
    spectators = 0;
  }

  List<Visit> visitsOf(PlayerId player) {
    return List.copyOf(online.getOrDefault(player, List.of()));
  }

  int spectators() {
    return spectators;
  }

  Claims claims() {
    return claims;
  }
}
