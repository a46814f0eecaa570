package dev.gridlog.session;

import dev.gridlog.game.Event;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.limits.Limits;
import dev.gridlog.limits.Memory;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.protocol.Wire;
import dev.gridlog.store.StoredEvent;
import dev.gridlog.table.Diff;
import dev.gridlog.table.LogEntry;
import dev.gridlog.table.RequestMark;
import dev.gridlog.table.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The mail that a session handles in one go, which becomes one append.
 *
 * <p>The table runs ahead of the disk during a turn. From the first new event on, every effect is
 * therefore held back, in order, until the append is durable. That goes for refusals and states
 * too, since they were worked out from the same table.
 */
final class Turn {
  private final Table table;
  private final Room room;
  private final Environment environment;
  private final Memory.Share memory;
  private final boolean mayAppend;
  private final List<StoredEvent> events = new ArrayList<>();
  private final List<Runnable> heldEffects = new ArrayList<>();
  private final List<Mail> unsettled = new ArrayList<>();
  private boolean holding;
  private int mailHandled;
  private long heldBytes;
  private long now;

  Turn(Table table, Room room, Environment environment, Memory.Share memory, boolean mayAppend) {
    this.mayAppend = mayAppend;
    this.memory = memory;
    this.table = table;
    this.room = room;
    this.environment = environment;
  }

  boolean hasRoom(int mostMail) {
    return mailHandled < mostMail && heldBytes < Limits.HELD_BYTES_PER_TURN;
  }

  boolean isEmpty() {
    return mailHandled == 0;
  }

  void handle(Mail mail) {
    mailHandled++;
    now = Math.max(environment.clock().millis(), table.latestAt());
    unsettled.add(mail);
    // Before, so that no move slips in after a deadline; after, as the mail may end the game.
    appendWhatIsDue();
    int eventsBefore = events.size();
    long bytesBefore = heldBytes;
    mail.handle(this);
    mail.charge(events.size() - eventsBefore, heldBytes - bytesBefore);
    if (!holding) {
      unsettled.clear();
    }
    appendWhatIsDue();
  }

  private void appendWhatIsDue() {
    while (mayAppend && table.isDue(now)) {
      List<Event> due = table.board().decideDue(now);
      if (due.isEmpty()) {
        throw new IllegalStateException("the board was due, and had no event");
      }
      append(null, due, null);
    }
  }

  /**
   * Refuses to let a log grow that is full, or too large for the memory left, unless to end a
   * round.
   */
  void requireRoomFor(int more, boolean toEndARound) {
    if (toEndARound) {
      table.footprint().requireSpareRoom();
      return;
    }
    table.footprint().requireRoomFor(more);
    if (!memory.allows(table.footprint().heapBytes())) {
      throw Memory.shortage();
    }
  }

  /** Applies events to the table, and has them stored and then shown. */
  void append(@Nullable PlayerId by, List<Event> decided, @Nullable RequestMark request) {
    for (int i = 0; i < decided.size(); i++) {
      Stamp stamp = new Stamp(table.seq() + 1, now, by);
      LogEntry entry =
          new LogEntry(stamp, decided.get(i), i == decided.size() - 1 ? request : null);
      StoredEvent stored = table.rules().codec().encode(entry);
      events.add(stored);
      holdEffects();
      Diff diff = table.apply(entry, stored);
      heldBytes += diff.bytes();
      whenDurable(() -> room.broadcast(diff));
    }
  }

  /** Something has been decided that must be stored before anyone learns of it. */
  void holdEffects() {
    holding = true;
  }

  /** Has an effect once all that was decided before it is on disk, which may be at once. */
  void whenDurable(Runnable effect) {
    if (!holding) {
      effect.run();
    } else {
      heldEffects.add(effect);
    }
  }

  /** Encodes a message that is about to be held, counting it against the turn's bound. */
  byte[] encode(ServerMessage message) {
    return hold(Wire.encode(message));
  }

  byte[] hold(byte[] message) {
    heldBytes += message.length;
    return message;
  }

  /** The append is durable. */
  void deliver() {
    heldEffects.forEach(Runnable::run);
  }

  /** The append failed. */
  void abandon(Refusal unavailable) {
    unsettled.forEach(mail -> mail.fail(unavailable));
  }

  List<StoredEvent> events() {
    return events;
  }

  /** The time of the mail being handled, stamped once. It is never before the latest event. */
  long now() {
    return now;
  }

  Table table() {
    return table;
  }

  Environment environment() {
    return environment;
  }

  Room room() {
    return room;
  }
}
