package dev.gridlog.session;

import dev.gridlog.protocol.Refusal;

/** Something for a session to deal with in its turn. */
interface Mail {

  /** What a turn must do for it first, where other nodes write to the log too. */
  enum Need {
    NOTHING,
    /** Read what they have added. */
    NEWS,
    /** That too, and keep them from adding more. */
    LOCK
  }

  Need need();

  /** The seq after which it would like to be sent diffs, or 0. */
  default long since() {
    return 0;
  }

  /** Decides now. Whatever others can observe must wait for {@link Turn#whenDurable}. */
  void handle(Turn turn);

  /** Hears what handling it came to, so that its sender can be held to a rate. */
  default void charge(int events, long bytes) {}

  /** Storage failed, so this was not handled, or what it asked for will never be delivered. */
  void fail(Refusal unavailable);
}
