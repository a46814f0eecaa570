package dev.gridlog.session;

import dev.gridlog.protocol.Refusal;
import dev.gridlog.session.log.Depth;

/** Something for a session to deal with in its turn. */
public interface Mail {
  /** Whether it must be answered from the whole log, with all that other nodes have added. */
  boolean needsLatest();

  /** Whether it may let a connection in, which must then hear what other nodes add. */
  default boolean subscribes() {
    return false;
  }

  /** The seq after which it would like to be sent diffs, or 0. */
  default long since() {
    return 0;
  }

  /** How much of the log's past it needs. */
  default Depth depth() {
    return Depth.STATE;
  }

  /** Decides, and after a conflict does so again. Effects wait for {@link Batch#whenDurable}. */
  void handle(Batch batch);

  /** Storage failed, so what this asked for will never be delivered. */
  void fail(Refusal unavailable);
}
