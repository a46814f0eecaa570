package dev.gridlog.session;

import static dev.gridlog.protocol.ErrorCode.UNAVAILABLE;
import static java.util.Objects.requireNonNull;

import dev.gridlog.game.PlayerId;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.table.Diff;
import dev.gridlog.table.Table;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The connections in a session, and what they are sent. None of this is in the log, and all of it
 * reflects only durable events. It belongs to the session's current turn.
 */
final class Room {
  private final Set<Visit> visits = new LinkedHashSet<>();
  private final Map<PlayerId, List<Visit>> seated = new HashMap<>();
  private final Set<Visit> unflushed = new LinkedHashSet<>();
  private final Claims claims;
  private final Attendance attendance;
  private final @Nullable Consumer<String> otherNodes;

  /** The last diff that went out. Every visit stands there. */
  private long seq;

  Room(InstantSource clock, @Nullable Consumer<String> otherNodes) {
    this.claims = new Claims(clock);
    this.attendance = new Attendance(clock);
    this.otherNodes = otherNodes;
  }

  /** Lets a visit in. Its greeting brings it up to {@link #seq}. */
  void admit(Visit visit, List<byte[]> greeting) {
    PlayerId player = visit.player();
    attendance.forgetSilentNodes();
    if (player == null) {
      attendance.countSpectators(1);
    } else {
      if (!seated.containsKey(player)) {
        attendance.set(player, Attendance.Cursor.NONE);
      }
      seated.computeIfAbsent(player, first -> new ArrayList<>(1)).add(visit);
    }
    announce();
    List<byte[]> messages = new ArrayList<>(greeting);
    attendance.online().stream()
        .filter(it -> !isAbout(visit, it))
        .map(Wire::encode)
        .forEach(messages::add);
    visits.add(visit);
    unflushed.add(visit);
    visit.conversation().admit(visit, messages);
  }

  void remove(Visit visit) {
    if (!visits.remove(visit)) {
      return;
    }
    PlayerId player = visit.player();
    if (player == null) {
      attendance.countSpectators(-1);
      return;
    }
    List<Visit> seat = requireNonNull(seated.get(player));
    seat.remove(visit);
    if (seat.isEmpty()) {
      seated.remove(player);
      attendance.set(player, null);
      announce();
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

  /** Where the visits stand, or the largest seq there is if there are none. */
  long since() {
    return visits.isEmpty() ? Long.MAX_VALUE : seq;
  }

  void moveCursor(PlayerId player, Attendance.Cursor cursor) {
    if (seated.containsKey(player)) {
      attendance.set(player, cursor);
      announce();
    }
  }

  /** Another node has said who is there. */
  void hear(String node, String report) {
    attendance.hear(node, report);
    announce();
  }

  /** Called every few seconds when there are several nodes. */
  void tick() {
    attendance.renewReport();
    attendance.forgetSilentNodes();
    announce();
  }

  private void announce() {
    for (ServerMessage.Presence change : attendance.takeChanges()) {
      byte[] message = Wire.encode(change);
      for (Visit visit : visits) {
        if (!isAbout(visit, change)) {
          send(visit, message);
        }
      }
    }
  }

  private static boolean isAbout(Visit visit, ServerMessage.Presence presence) {
    return visit.player() != null && visit.player().toString().equals(presence.player());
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
    if (otherNodes != null && attendance.isReportDue()) {
      otherNodes.accept(attendance.takeReport());
    }
  }

  void disconnectAll(Refusal unavailable) {
    List<Visit> all = List.copyOf(visits);
    for (Visit visit : all) {
      visit.drop();
      visit.conversation().disconnect(visit, unavailable);
    }
    all.forEach(this::remove);
  }

  List<Visit> visitsOf(PlayerId player) {
    return List.copyOf(seated.getOrDefault(player, List.of()));
  }

  Attendance attendance() {
    return attendance;
  }

  Claims claims() {
    return claims;
  }
}
