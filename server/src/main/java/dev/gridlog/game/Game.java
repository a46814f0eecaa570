package dev.gridlog.game;

import java.util.List;
import java.util.random.RandomGenerator;

/** A kind of game. It holds no session's state, so one instance serves them all, on any thread. */
public interface Game {

  /** The name in {@code create} requests and in the store. */
  String name();

  /** The commands that this game's boards decide. */
  List<CommandForm> commands();

  /** Every {@link Event} and {@link Write} record of this game, so that its logs can be read. */
  List<Class<?>> storedTypes();

  /** Decides a new session's first event, which must hold all that {@link #open} needs. */
  Decision create(Fields options, RandomGenerator random);

  /** Returns the board as it is after the first event. */
  Board open(Event first);
}
