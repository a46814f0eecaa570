package dev.gridlog.limits;

import static dev.gridlog.protocol.Phrase.phrase;

import dev.gridlog.protocol.Phrase;

/** The limits on sessions, connections and addresses, each set well above honest use. */
public final class Limits {
  /**
   * How much may be used at once, and how fast that comes back.
   *
   * @param what is counted, in the plural
   */
  public record Pace(long burst, long perSecond, Phrase what) {}

  // A message.

  public static final int MESSAGE_BYTES = 64 * 1024;
  public static final int NAME_CHARACTERS = 40;
  public static final int CHAT_CHARACTERS = 500;

  /** What a message may take once parsed, if it is all tiny objects. */
  public static final int PARSED_BYTES_PER_BYTE = 16;

  // A session.

  public static final int PLAYERS = 32;
  public static final int BOTS = 8;

  /** Older ones drop out, with their points. */
  public static final int GAMES_IN_STANDINGS = 100;

  /** After the big screen last asked for it. */
  public static final long CODE_MILLIS = 2 * 60 * 1000;

  /** A table with no event for longer is no longer live, and gets no code. */
  public static final long LIVE_TABLE_MILLIS = 3 * 60 * 60 * 1000;

  public static final int SPECTATORS = 1_000;
  public static final int EVENTS = 250_000;
  public static final long LOG_BYTES = 64_000_000;

  /** Play stops this far short of {@link #EVENTS}, which leaves room to end a round. */
  public static final int SPARE_EVENTS = 100;

  public static final int CHAT_LINES_KEPT = 200;
  public static final int NOTES = 200;

  /** Replays of one game that are being presented at once. */
  public static final int TALKS = 8;

  /** After this, any player may claim the role. */
  public static final long HOST_AWAY_MILLIS = 60_000;

  /** How far back a resuming client can be sent diffs in place of a whole state. */
  public static final int RESUMABLE_EVENTS = 1_000;

  /** The diffs that are kept when memory is tight, or made when a log is first read. */
  public static final int RESUMABLE_EVENTS_AT_FIRST = 16;

  public static final int RESUMABLE_BYTES = 3 * 1024 * 1024;

  /** The ids that a session remembers its resuming clients to have taken over. */
  public static final int RESUMED_IDS = 4_096;

  /** Bounds one append, and the time for which one session holds a shared thread. */
  public static final int MAIL_PER_TURN = 256;

  /** Also keeps a turn short, as other sessions wait for its thread. */
  public static final int HELD_BYTES_PER_TURN = 128 * 1024;

  /** A turn that sends no more than this, to all together, is not worth waking a thread for. */
  public static final int BRIEF_DELIVERY_BYTES = 8 * 1024;

  public static final long IDLE_SESSION_MILLIS = 10 * 60 * 1000;

  // What a session weighs in memory, in bytes.
  public static final int WEIGHT_PER_BYTE_OF_PUZZLE = 40;

  /** A state weighs as much as its log, up to this for all but its moves. */
  public static final int MOST_WEIGHT_OF_STATE = 1_000_000;

  /** Most of a long game's moves write over earlier ones. */
  public static final int MOST_WEIGHT_OF_MOVES = 100_000;

  public static final int WEIGHT_PER_EVENT = 60;
  public static final int WEIGHT_PER_WRITE_IN_HISTORY = 200;

  // A picture.

  /** Each of the ways to count 25 MB is within it. */
  public static final int UPLOAD_BYTES = 25 * 1024 * 1024;

  public static final long UPLOAD_PIXELS = 100_000_000;

  /** A decoder holds whole rows. */
  public static final int UPLOAD_SIDE_PIXELS = 32_768;

  public static final int LEAST_SIDE_PIXELS = 16;

  /** A larger picture is thinned out as it is decoded. It holds a phone's 12 megapixels. */
  public static final int DECODED_BYTES = 37_000_000;

  public static final long DECODING_MILLIS = 30_000;
  public static final int UPLOADS_WAITING = 16;

  /** What is stored, which leaves each of 1,000 pieces over 60 pixels. */
  public static final int PICTURE_SIDE_PIXELS = 2_560;

  public static final int PICTURE_BYTES = 2_000_000;

  // A connection.

  public static final Pace REQUESTS = new Pace(1_000, 100, phrase("requests on this connection"));
  public static final Pace CURSORS = new Pace(100, 40, phrase("cursor moves"));

  /**
   * A request counts once more for each so many events that it appends, or bytes that it yields.
   */
  public static final int EVENTS_PER_REQUEST = 4;

  public static final int BYTES_PER_REQUEST = 8 * 1024;

  /** Past this, the connection is not read until replies have gone out. */
  public static final int UNANSWERED_REQUESTS = 128;

  /** A connection that leaves more than this unread is dropped, and can resume. */
  public static final int OUTBOX_BYTES = 4 * 1024 * 1024;

  // An address.

  public static final int CONNECTIONS_PER_ADDRESS = 500;
  public static final int HTTP_CALLS_PER_ADDRESS = 100;
  public static final Pace HTTP_CALLS = new Pace(2_000, 100, phrase("API calls from this address"));

  /** Past this, its sockets are read more slowly, and nothing is refused. */
  public static final Pace INBOUND_BYTES =
      new Pace(2 << 20, 2 << 20, phrase("bytes from this address"));

  /** What a frame counts for, beside its length. */
  public static final int BYTES_PER_FRAME = 128;

  public static final Pace CREATIONS = new Pace(500, 1, phrase("new sessions from this address"));
  public static final Pace COPIED_KIB =
      new Pace(256 * 1024, 64, phrase("KiB imported, forked or uploaded from this address"));
  public static final Pace READ_KIB =
      new Pace(1024 * 1024, 2_048, phrase("KiB of logs replayed or saved from this address"));
  public static final Pace SLOW_MILLIS =
      new Pace(120_000, 250, phrase("milliseconds of solver work for this address"));
  public static final Pace CODE_GUESSES = new Pace(50, 1, phrase("codes tried from this address"));
  public static final Pace FAILED_LOOKUPS =
      new Pace(300, 1, phrase("wrong links from this address"));

  /** Fewer than the pool has, so that one address never holds all of it. */
  public static final int SLOW_THREADS_PER_ADDRESS = 2;

  public static final int SLOW_WORK_WAITING_PER_ADDRESS = 128;

  // Slow work.

  /** For solving or generating, from when a thread takes it up. */
  public static final long SLOW_WORK_MILLIS = 10_000;

  /** An editor asks at every change, so it waits less. */
  public static final long INSPECTION_MILLIS = 3_000;

  /** A hundred of the largest puzzles take about ten seconds. */
  public static final long BOOKLET_MILLIS = 60_000;

  public static final int SLOW_WORK_WAITING = 256;

  /** How often slow work is started for one command while the board keeps changing under it. */
  public static final int SLOW_WORK_ATTEMPTS = 5;

  // A save file.

  /** Over {@link #LOG_BYTES} by more than any one command adds, so that every save loads. */
  public static final int SAVE_FILE_BYTES = 64 * 1024 * 1024;

  public static final int SAVE_LINE_CHARACTERS = 4 * 1024 * 1024;

  // The server.

  /** The server takes one connection for each so much heap. */
  public static final int HEAP_BYTES_PER_CONNECTION = 40 * 1024;

  /** Each call that is under way holds a thread. */
  public static final int HTTP_CALLS_AT_ONCE = 250;

  public static final int HEAP_PERCENT_FOR_SESSIONS = 50;
  public static final int HEAP_PERCENT_FOR_TRAFFIC = 15;

  /** The part of the sessions' memory that those with nobody in them may keep. */
  public static final int PERCENT_FOR_IDLE_SESSIONS = 25;

  /** The memory for replays' frames, beside the sessions' and as a part of its size. */
  public static final int PERCENT_FOR_REPLAYS = 25;

  /** The part of that which replays that nobody is reading may keep, and for how long. */
  public static final int PERCENT_FOR_IDLE_REPLAYS = 25;

  public static final long IDLE_REPLAY_MILLIS = 60_000;

  /** Bounds the time for which one replay, save or fork keeps the others, or a commit, waiting. */
  public static final int EVENTS_PER_ARCHIVE_STEP = 500;

  /** Those whose use is remembered. */
  public static final int ADDRESSES = 5_000;

  /** The lobby looks at this many of the newest public sessions. */
  public static final int LOBBY_SESSIONS = 100;

  /** How long a server that is stopping waits for sockets, and then for calls, under way. */
  public static final long GOODBYE_MILLIS = 3_000;

  private Limits() {}
}
