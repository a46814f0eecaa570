package dev.gridlog.game;

import static dev.gridlog.protocol.ErrorCode.NOT_FOUND;

import dev.gridlog.protocol.Refusal;
import java.util.List;
import java.util.random.RandomGenerator;

/** A kind of game. It holds no session's state, so one instance serves them all, on any thread. */
public interface Game {

  /** The name in {@code create} requests and in the store. */
  String name();

  /** The commands that this game's boards decide, besides those of {@link History}. */
  List<CommandForm> commands();

  /**
   * Every {@link Event} and {@link Write} record of this game, so that its logs can be read. A
   * sealed interface stands for all its records.
   */
  List<Class<?>> storedTypes();

  /** Decides a new session's first event, which must hold all that {@link #open} needs. */
  Decision create(Fields options, RandomGenerator random);

  /** Returns the board as it is after the first event. */
  Board open(Event first);

  /** Refuses a save file's first event, unless it begins a game that is fit to play. */
  void vet(Event first);

  Narration narration();

  /** Looks over a puzzle for an editor, away from any session. The result is sent as JSON. */
  default Object inspect(Fields request, TimeLimit limit) {
    throw new Refusal(NOT_FOUND, name() + " has no puzzles to inspect");
  }
}
