package dev.gridlog.state.seats;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Private;
import dev.gridlog.game.Skill;
import dev.gridlog.game.Stamp;
import dev.gridlog.game.contest.Handicap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The events that every game has. Unless it names a player, each is about the one in its stamp. */
public sealed interface SeatEvent {

  /** A new seat. With {@code host}, the player also takes the role, which nobody held. */
  @JsonTypeName("player_joined")
  record PlayerJoined(String name, boolean host, @Private @Nullable String tokenHash)
      implements SeatEvent {}

  /** A vacant seat has a player again. */
  @JsonTypeName("seat_taken")
  record SeatTaken(boolean host, @Private @Nullable String tokenHash) implements SeatEvent {}

  /** The log so far is a copy, by import or fork. Its seats are vacant, and its clocks stopped. */
  @JsonTypeName("reopened")
  record Reopened() implements SeatEvent {}

  /** A copy that ended in a countdown waits for its host to start, once the players are back. */
  @JsonTypeName("countdown_stopped")
  record CountdownStopped() implements SeatEvent {}

  /** No server was running for so long, and the round has that much longer. */
  @JsonTypeName("clock_held")
  record ClockHeld(long millis) implements SeatEvent {}

  @JsonTypeName("player_renamed")
  record PlayerRenamed(String name) implements SeatEvent {}

  /** A seat is given up. If it was the host's, {@code newHost} has the role next. */
  @JsonTypeName("player_left")
  record PlayerLeft(@Nullable PlayerId newHost) implements SeatEvent {}

  @JsonTypeName("lock_set")
  record LockSet(boolean locked) implements SeatEvent {}

  @JsonTypeName("host_changed")
  record HostChanged(PlayerId player) implements SeatEvent {}

  @JsonTypeName("player_kicked")
  record PlayerKicked(PlayerId player) implements SeatEvent {}

  /** The seat is vacant, for a player who has lost their token. */
  @JsonTypeName("seat_released")
  record SeatReleased(PlayerId player) implements SeatEvent {}

  /** The host has led the players to another session. A copy of the log does not say which. */
  @JsonTypeName("table_moved")
  record TableMoved(@Private @Nullable String session, @Private @Nullable String watch)
      implements SeatEvent {}

  @JsonTypeName("chat_posted")
  record ChatPosted(String text) implements SeatEvent {}

  /** A note on an earlier event, which the replay shows at that step. */
  @JsonTypeName("note_pinned")
  record NotePinned(long step, String text) implements SeatEvent {}

  /** {@code note} is the seq of the event that pinned it. */
  @JsonTypeName("note_unpinned")
  record NoteUnpinned(long note) implements SeatEvent {}

  /** The host gives a new seat to a bot. */
  @JsonTypeName("bot_seated")
  record BotSeated(PlayerId player, String name, Skill skill) implements SeatEvent {}

  @JsonTypeName("handicap_set")
  record HandicapSet(PlayerId player, Handicap handicap) implements SeatEvent {}

  /**
   * The table's earlier games, oldest first.
   *
   * @param names of all who have a place in one
   * @param watches each game's watch id, or an empty text. A copy of the log lacks them
   */
  @JsonTypeName("standings_carried")
  record StandingsCarried(
      List<PlayedGame> games, Map<PlayerId, String> names, @Private @Nullable List<String> watches)
      implements SeatEvent {
    static final StandingsCarried NONE = new StandingsCarried(List.of(), Map.of(), null);

    /** One that was no contest has no places. */
    public record PlayedGame(String game, Map<PlayerId, Integer> places) {}
  }

  /** The player whose token this event ends, if any. */
  default @Nullable PlayerId unseated(Stamp stamp) {
    if (this instanceof PlayerKicked kicked) {
      return kicked.player();
    }
    return this instanceof SeatReleased released
        ? released.player()
        : this instanceof PlayerLeft ? stamp.by() : null;
  }
}
