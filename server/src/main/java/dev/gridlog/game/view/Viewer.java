package dev.gridlog.game.view;

/** Someone who may know more than a spectator does: a player, or a replay. */
public interface Viewer {
  /** A replay shows all that any player saw. */
  Viewer REPLAY = new Viewer() {};
}
