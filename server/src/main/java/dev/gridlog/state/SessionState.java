package dev.gridlog.state;

import static dev.gridlog.protocol.ErrorCode.FORBIDDEN;
import static dev.gridlog.protocol.Phrase.phrase;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gridlog.codec.FirstEvent;
import dev.gridlog.codec.LogEntry;
import dev.gridlog.codec.RequestMark;
import dev.gridlog.game.Context;
import dev.gridlog.game.Decision;
import dev.gridlog.game.GameState;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.Status;
import dev.gridlog.game.command.CommandType;
import dev.gridlog.game.view.Patch;
import dev.gridlog.game.view.Patches;
import dev.gridlog.game.view.Viewer;
import dev.gridlog.protocol.Refusal;
import dev.gridlog.protocol.ServerMessage;
import dev.gridlog.state.seats.SeatCommand;
import dev.gridlog.state.seats.SeatEvent;
import dev.gridlog.state.seats.SeatRules;
import dev.gridlog.state.seats.Seats;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a log adds up to: the game's decider composed with that of the seats. Play, reload, replay,
 * import and fork all go through {@link #evolve}.
 *
 * @param checksum that of the latest event, to which the next is chained
 * @param suspendedAt when the clocks stopped, in a copied game that waits for its first player
 * @param lastOpen the last event before players began to hide moves from each other, while they do
 */
public record SessionState(
    GameType type,
    FirstEvent.Settings settings,
    RunningGame<?, ?, ?> game,
    Seats seats,
    Stamp latest,
    long checksum,
    LogSize size,
    long playedMillis,
    @Nullable Long suspendedAt,
    @Nullable Long lastOpen,
    @Nullable DailyPlay daily) {
  /** A longer gap between two events is a break, of which only this much counts as play. */
  private static final long LONGEST_THOUGHT_MILLIS = 5 * 60 * 1000;

  static final SeatRules SEATS = new SeatRules();

  /** The state after an event, without the history of moves. Before the first, there is none. */
  public static SessionState fold(GameType type, @Nullable SessionState state, LogEntry entry) {
    return state != null ? state.evolve(entry) : first(type, entry, false);
  }

  /** Like {@link #fold}, for a state that can also decide a command that {@code readsHistory}. */
  public static SessionState foldWithHistory(
      GameType type, @Nullable SessionState state, LogEntry entry) {
    return state != null ? state.evolve(entry) : first(type, entry, true);
  }

  private static SessionState first(GameType type, LogEntry entry, boolean keepsHistory) {
    FirstEvent first = FirstEvent.of(entry.event());
    return new SessionState(
        type,
        first.settings(),
        RunningGame.start(type.game(), first, keepsHistory),
        Seats.EMPTY,
        entry.stamp(),
        entry.stored().checksum(),
        LogSize.EMPTY.plus(entry),
        0,
        null,
        null,
        DailyPlay.of(type.game(), first));
  }

  public boolean hasHistory() {
    return game.hasHistory();
  }

  /** The memory that this state is charged for. */
  public long weightBytes() {
    return size.weightBytes(hasHistory());
  }

  /** The size that the limits of a save hold it to. */
  public LogSize savedSize() {
    return board().upload() == null ? size : size.plusPicture();
  }

  /** What a player's command at this time may depend on. */
  public Context contextFor(PlayerId by, long at, long hostAwayMillis, boolean isSaved) {
    return new Context(by, by.equals(seats.host()), at, seq(), hostAwayMillis, isSaved);
  }

  public Decision<?> decide(Object command, Context context) {
    CommandType about = command.getClass().getAnnotation(CommandType.class);
    if (about != null && about.hostOnly()) {
      context.requireHost(about.name());
    }
    if (command instanceof SeatCommand.AddBot && type.game().bot() == null) {
      throw new Refusal(FORBIDDEN, phrase("no bot can play {game}", type.game().title()));
    } else if (command instanceof SeatCommand.SetHandicap) {
      Decision.requirePhase(
          !board().holdsSecrets() && !board().isCountingDown(),
          phrase("handicaps are set before a round or a race"));
    }
    return command instanceof SeatCommand own
        ? SEATS.decide(seats, own, context)
        : game.decide(command, about != null && about.readsHistory(), context);
  }

  /** When the game next moves by itself, in epoch milliseconds. */
  public @Nullable Long dueAt() {
    return suspendedAt == null ? board().dueAt() : null;
  }

  public boolean isDue(long now) {
    return requireNonNullElse(dueAt(), Long.MAX_VALUE) <= now;
  }

  /** Whether a clock is running that must not count time in which no node was serving. */
  public boolean holdsClock() {
    return settings.holdsClock() && dueAt() != null;
  }

  /** Whether this is a copy that would start by itself once its first player sat down. */
  public boolean hasCopiedCountdown() {
    return suspendedAt != null && board().isCountingDown();
  }

  public Decision<?> decideDue() {
    return game.decideDue();
  }

  /** An event as it is to be stored next. */
  public LogEntry entryFor(
      Object event, long at, @Nullable PlayerId by, @Nullable RequestMark request) {
    return type.codec().encode(new Stamp(seq() + 1, at, by), event, request).chainedTo(checksum);
  }

  public SessionState evolve(LogEntry entry) {
    Stamp stamp = entry.stamp();
    Seats nextSeats = seats.afterMove(stamp);
    RunningGame<?, ?, ?> next = game.evolve(entry.event(), stamp);
    Long suspended =
        entry.event() instanceof SeatEvent.Reopened
            ? requireNonNullElse(suspendedAt, latest.at())
            : suspendedAt;
    if (entry.event() instanceof SeatEvent event) {
      nextSeats = SEATS.evolve(seats, event, stamp);

      if (suspended != null && stamp.by() != null) {
        next = next.postpone(stamp.at() - suspended);
        suspended = null;
      }
    }
    long played = playedMillis + Math.min(millisInPlayUntil(entry), LONGEST_THOUGHT_MILLIS);
    boolean isHidden =
        next.state().holdsSecrets() && (lastOpen != null || nextSeats.inUse().size() > 1);
    return new SessionState(
        type,
        settings,
        next,
        nextSeats,
        stamp,
        entry.stored().checksum(),
        size.plus(entry),
        played,
        suspended,
        isHidden ? requireNonNullElse(lastOpen, seq()) : null,
        daily == null ? null : daily.after(entry.event(), next, played));
  }

  /** For how long the game's clock ran between this state and the event that comes next. */
  public long millisInPlayUntil(LogEntry next) {
    boolean ran =
        suspendedAt == null
            && !(next.event() instanceof SeatEvent.Reopened)
            && status() == Status.PLAYING
            && !board().isPaused();
    long held = next.event() instanceof SeatEvent.ClockHeld it ? it.millis() : 0;
    return ran ? next.stamp().at() - latest.at() - held : 0;
  }

  /** The state as a viewer sees it, or with null, as a spectator does. */
  public JsonNode view(@Nullable Viewer viewer) {
    return Patches.treeOf(
        patch -> patch.between(nothing -> {}, view -> SessionView.show(this, view)), viewer);
  }

  /** What one event changes, on the way from this state to the next. */
  public Consumer<Patch> changeTo(SessionState next, LogEntry cause) {
    return patch -> SessionView.patch(this, next, cause, patch);
  }

  /** The events, each with its player, that bring this table into a new game. */
  public List<Map.Entry<PlayerId, SeatEvent>> toCarryOver(String watchId) {
    List<Map.Entry<PlayerId, SeatEvent>> events = new ArrayList<>(seats.toCarryOver());
    Standings standings = Standings.of(this, watchId);
    if (seats.host() != null && !standings.games().isEmpty()) {
      events.add(Map.entry(seats.host(), standings.toCarry()));
    }
    return events;
  }

  /** The game's own state. */
  public GameState<?> board() {
    return game.state();
  }

  public Status status() {
    return board().status();
  }

  public long seq() {
    return latest.seq();
  }

  /** The newest event that a replay, a save or a fork may hold. Refused if there is none. */
  public long horizon() {
    Decision.requirePhase(
        !board().isSealed(),
        phrase("the puzzle is sealed until the start, and so are its replay and save"));
    return requireNonNullElse(lastOpen, seq());
  }

  public ServerMessage.Played played() {
    return new ServerMessage.Played(playedMillis, suspendedAt == null ? latest.at() : null);
  }
}
