package dev.gridlog.load.generator;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** One game, with its four players first, and then its spectators. */
public final class Room {
  public static final int PLAYERS = 4;

  final LoadGenerator load;
  final List<Seat> seats = new ArrayList<>();
  final BiFunction<Room, Integer, Seat> newSeat;
  @Nullable String id;

  Room(LoadGenerator load, BiFunction<Room, Integer, Seat> newSeat) {
    this.load = load;
    this.newSeat = newSeat;
  }

  public String id() {
    return requireNonNull(id);
  }

  public List<Seat> seats() {
    return seats;
  }

  int viewers() {
    int present = 0;
    for (Seat seat : seats) {
      present += seat.isPresent() ? 1 : 0;
    }
    return present;
  }

  Seat connect(int index) {
    Seat seat = newSeat.apply(this, index);
    seat.connect();
    return seat;
  }
}
