package dev.gridlog.load.generator;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A player or a spectator, whichever server they are on. It times each move to the last viewer. */
public abstract class Seat implements RawSocket.Listener {
  static final int SPECTATOR = -1;

  private static final class Move {
    final long sentNanos;
    int viewersToGo;

    Move(long sentNanos, int viewers) {
      this.sentNanos = sentNanos;
      this.viewersToGo = viewers;
    }
  }

  final Room room;
  final int index;
  @Nullable RawSocket socket;

  private final Map<Integer, Move> undelivered = new HashMap<>();
  private final int[] seenOf = new int[Room.PLAYERS];
  private int sent;
  private int confirmed;
  private boolean present;

  Seat(Room room, int index) {
    this.room = room;
    this.index = index;
  }

  /** Makes the room, or enters it, or comes back to it. Ends in {@link #arrived}. */
  abstract void connect();

  /** Sends this seat's move of this number, counted from 1. */
  abstract void sendMove(int number);

  /** What this seat believes the board to be. */
  abstract Object view();

  boolean isPresent() {
    return present;
  }

  void arrived() {
    present = true;
  }

  public void disconnect() {
    present = false;
    requireNonNull(socket).close();
  }

  void move(long intendedNanos) {
    int viewers = room.viewers() - 1;
    undelivered.put(++sent, new Move(intendedNanos, viewers));
    sendMove(sent);
  }

  boolean isSettled() {
    return confirmed == sent && undelivered.isEmpty();
  }

  /** The server has taken this seat's oldest unconfirmed move. */
  void confirmOne() {
    confirmed++;
    room.load.onConfirmed(this);
  }

  int confirmed() {
    return confirmed;
  }

  int seenOf(int mover) {
    return seenOf[mover];
  }

  /** This seat now has so many of the mover's moves. Those made while it was away are not timed. */
  void saw(int mover, int count) {
    for (int number = seenOf[mover] + 1; present && mover != index && number <= count; number++) {
      Map<Integer, Move> moves = room.seats.get(mover).undelivered;
      Move move = requireNonNull(moves.get(number), "a move that nobody made");
      if (--move.viewersToGo == 0) {
        moves.remove(number);
        room.load.onDelivered(System.nanoTime() - move.sentNanos);
      }
    }
    seenOf[mover] = count;
  }

  @Override
  public void onDropped() {
    throw new IllegalStateException("the server dropped a connection");
  }

  static void requireOpen(int status) {
    if (status != RawSocket.OPEN) {
      throw new IllegalStateException("the server refused a connection with status " + status);
    }
  }
}
