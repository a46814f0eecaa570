package dev.gridlog.simulation.model;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** One game's part of the {@link Model}. */
interface GameModel {
  /** Forbids any event, the seats' too, that comes when one of the game's own is due. */
  default void requireInTime(Event event) {}

  void add(Event event, SeatsModel seats);

  /** Hears an event about the seats, once they have taken it. */
  default void afterSeatsChanged(Event event, SeatsModel seats) {}

  String status();

  default boolean isPaused() {
    return false;
  }

  /** Fills in what everyone sees, with nodes that it will not change later. */
  void show(ObjectNode board, ObjectNode players);

  /** The fields of the board that are different for this player. */
  default ObjectNode seenOnlyBy(String player) {
    return Model.object();
  }
}
