package dev.gridlog.table;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.gridlog.game.Event;
import dev.gridlog.game.PlayerId;
import dev.gridlog.game.Private;
import org.jspecify.annotations.Nullable;

/** The events that every game has. Unless it names a player, each is about the one in its stamp. */
public sealed interface SessionEvent extends Event {

  /** A new seat. With {@code host}, the player also takes the role, which nobody held. */
  @JsonTypeName("player_joined")
  record PlayerJoined(String name, boolean host, @Private @Nullable String tokenHash)
      implements SessionEvent {}

  /** A vacant seat has a player again. */
  @JsonTypeName("seat_taken")
  record SeatTaken(boolean host, @Private @Nullable String tokenHash) implements SessionEvent {}

  /** The log so far is a copy, by import or fork. Its seats are vacant, and its clocks stopped. */
  @JsonTypeName("reopened")
  record Reopened() implements SessionEvent {}

  @JsonTypeName("player_renamed")
  record PlayerRenamed(String name) implements SessionEvent {}

  /** A seat is given up. If it was the host's, {@code newHost} has the role next. */
  @JsonTypeName("player_left")
  record PlayerLeft(@Nullable PlayerId newHost) implements SessionEvent {}

  @JsonTypeName("lock_set")
  record LockSet(boolean locked) implements SessionEvent, OfHosting {}

  @JsonTypeName("host_changed")
  record HostChanged(PlayerId player) implements SessionEvent, OfHosting {}

  @JsonTypeName("player_kicked")
  record PlayerKicked(PlayerId player) implements SessionEvent, OfHosting {}

  /** The seat is vacant, for a player who has lost their token. */
  @JsonTypeName("seat_released")
  record SeatReleased(PlayerId player) implements SessionEvent, OfHosting {}

  /** The host has led the table to another session. A copy of the log does not say which. */
  @JsonTypeName("table_moved")
  record TableMoved(@Private @Nullable String session, @Private @Nullable String watch)
      implements SessionEvent {}

  /** An event that {@link Hosting} decides. */
  interface OfHosting extends Event {}

  @JsonTypeName("chat_posted")
  record ChatPosted(String text) implements SessionEvent {}
}
