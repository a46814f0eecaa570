package dev.gridlog.game;

/** Someone who may know more than a spectator does. */
public sealed interface Viewer permits PlayerId, Viewer.Replay {
  /** The view of a recording, which shows all that any player saw. */
  Viewer REPLAY = Replay.VIEW;

  /** See {@link #REPLAY}. */
  enum Replay implements Viewer {
    VIEW
  }
}
