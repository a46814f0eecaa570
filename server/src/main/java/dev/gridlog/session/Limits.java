package dev.gridlog.session;

/** Every limit on sessions and connections, each set well above honest use. */
public final class Limits {
  public static final int MESSAGE_BYTES = 64 * 1024;
  public static final int NAME_CHARACTERS = 40;
  public static final int CHAT_CHARACTERS = 500;
  public static final int CHAT_LINES_KEPT = 200;

  public static final int PLAYERS = 32;
  public static final int SPECTATORS = 1_000;

  /** After this, any player may claim the role. */
  public static final long HOST_AWAY_MILLIS = 60_000;

  /** The lobby looks at this many of the newest public sessions. */
  public static final int LOBBY_SESSIONS = 100;

  public static final int REQUEST_BURST = 1_000;
  public static final int REQUESTS_PER_SECOND = 100;
  public static final int CURSOR_BURST = 100;
  public static final int CURSORS_PER_SECOND = 40;

  /** Past this, the connection is not read until replies have gone out. */
  public static final int UNANSWERED_REQUESTS = 128;

  /** A connection that leaves more than this unread is dropped, and can resume. */
  public static final int OUTBOX_BYTES = 4 * 1024 * 1024;

  /** How far back a resuming client can be sent diffs in place of a whole state. */
  public static final int RESUMABLE_EVENTS = 1_000;

  public static final int RESUMABLE_BYTES = OUTBOX_BYTES * 3 / 4;

  /** The ids that a session remembers its resuming clients to have taken over. */
  public static final int CLAIMED_IDS = 4_096;

  /** Bounds one append, and the time for which one session holds a shared thread. */
  public static final int MAIL_PER_TURN = 256;

  public static final int HELD_BYTES_PER_TURN = 1024 * 1024;

  /** For solving or generating, the wait for a free thread included. */
  public static final long SLOW_WORK_MILLIS = 10_000;

  /** An editor asks at every change, so it waits less. */
  public static final long INSPECTION_MILLIS = 3_000;

  public static final long IMPORT_MILLIS = 60_000;
  public static final int SAVE_FILE_BYTES = 32 * 1024 * 1024;

  public static final int SLOW_WORK_WAITING = 256;

  /** How often slow work is started for one command while the board keeps changing under it. */
  public static final int SLOW_WORK_ATTEMPTS = 5;

  /** The idle sessions kept in memory, weighed by their events, which is what they grow with. */
  public static final int IDLE_EVENTS = 200_000;

  public static final long IDLE_SESSION_MILLIS = 10 * 60 * 1000;

  private Limits() {}
}
